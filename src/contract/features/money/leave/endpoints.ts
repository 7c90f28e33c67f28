import { leaveStatuses } from './rules.ts';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Id } from '#contract/fields.ts';
import { z } from 'zod';

const outcome = {
  days: z.int().describe('The days of care that it covers'),
  deducted: z.int().describe('Those that come off the invoice'),
};

export const LeaveRequest = z.object({
  id: z.string(),
  childId: z.string(),
  childName: z.string(),
  parentName: z.string(),
  firstDay: Day,
  lastDay: Day,
  askedOn: Day,
  status: z.enum(leaveStatuses),
  canCancel: z.boolean(),
  ...outcome,
});
export type LeaveRequest = z.output<typeof LeaveRequest>;

export const LeaveCounter = z.object({
  id: z.string().describe('Of the contract, before any amendment'),
  childId: z.string(),
  childName: z.string(),
  firstDay: Day,
  lastDay: Day,
  allowed: z.int(),
  isOwnNumber: z.boolean().describe('Otherwise it follows from the centre’s weeks'),
  used: z.int(),
  asked: z.int().describe('In requests that wait for an answer'),
  left: z.int(),
});
export type LeaveCounter = z.output<typeof LeaveCounter>;

const Period = z.object({ childId: Id, firstDay: Day, lastDay: Day });

export const listLeave = endpoint('GET /api/leave', {
  summary:
    'The requests for leave of the last year, and the deductible days left in each running or coming contract',
  answer: z.object({ requests: z.array(LeaveRequest), counters: z.array(LeaveCounter), noticeDays: z.int() }),
});

export const previewLeave = endpoint('GET /api/leave/preview', {
  summary: 'What a request would deduct',
  query: Period,
  answer: z.object({
    ...outcome,
    late: z.int().describe('Billed for want of notice'),
    beyond: z.int().describe('Billed because no deductible day is left'),
  }),
});

export const askForLeave = endpoint('POST /api/leave', {
  summary: 'Ask for leave, as a parent',
  body: Period,
  answer: LeaveRequest,
  status: 201,
});

export const acceptLeave = endpoint('POST /api/leave/{id}/accept', {
  summary: 'Accept a request, which declares its absences',
  answer: LeaveRequest,
});

export const declineLeave = endpoint('POST /api/leave/{id}/decline', {
  summary: 'Decline a request',
  answer: LeaveRequest,
});

export const cancelLeave = endpoint('POST /api/leave/{id}/cancel', {
  summary: 'Withdraw a request, or leave that has not begun',
  answer: LeaveRequest,
});

export const setLeaveAllowance = endpoint('PUT /api/leave/counters/{id}', {
  summary: 'Give a contract its own number of deductible days',
  body: z.object({ days: z.int().min(0).max(366).nullable().describe('Null follows the centre’s weeks') }),
});

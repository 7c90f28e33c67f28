import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Leave',
  notice: (days) =>
    `A day asked for at least ${plural.en(days, 'day')} ahead is deducted, while the contract has some left.`,
  reserved: 'Leave is arranged between parents and the direction.',
  ask: 'Ask for leave',
  send: 'Send the request',
  sent: 'Request sent.',
  child: 'Child',
  firstDay: 'First day',
  lastDay: 'Last day',
  outcome: (days, deducted) => `${plural.en(days, 'day')} of care, ${deducted} deducted`,
  late: (count) => `${plural.en(count, 'day is', 'days are')} still due, for want of notice.`,
  beyond: (count) =>
    `${plural.en(count, 'day is', 'days are')} still due: the contract has no deductible day left.`,
  askedOn: (name, day) => `Asked by ${name} on ${day}`,
  requests: 'Requests',
  answered: 'Answered requests',
  noneAnswered: 'None so far.',
  noRequest: 'No request for leave.',
  statuses: {
    requested: 'Waiting for an answer',
    accepted: 'Accepted',
    declined: 'Declined',
    cancelled: 'Cancelled',
  },
  cancel: 'Cancel',
  cancelQuestion: 'Cancel this leave?',
  cancelHint: 'These days will be due again. A new request would have its own notice.',
  confirmCancel: 'Cancel the leave',
  keep: 'Keep it',
  counters: 'Deductible days',
  noCounter: 'No running contract reserves any day.',
  left: (left, allowed) => `${plural.en(left, 'day')} left of ${allowed}`,
  pending: (count) => `${count} waiting for an answer`,
  editCounter: (name) => `Change the deductible days of ${name}`,
  ownDays: 'Deductible days for this contract',
  ownDaysHint: 'Leave it empty to follow the centre’s rule.',
  saved: 'Saved.',
  rules: 'Rules',
  rulesTitle: 'Rules for leave',
  noticeDays: 'Notice, in days',
  weeks: 'Deductible weeks a year',
  weeksHint:
    'Counted in the contract’s days, less the leave given at signing. Leave that is already accepted does not change.',
} satisfies typeof fr;

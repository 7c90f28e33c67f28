import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import {
  Amount,
  clearable,
  Day,
  DayOrInstant,
  Euros,
  Id,
  idList,
  Month,
  problem,
  text,
} from '#contract/fields.ts';
import { paymentMethods } from './rules.ts';
import { Payment, Statement, StatementId } from './statements.ts';

/* Money received, and what is still owed. */

export const setPaid = endpoint('PATCH /api/payment-history/{id}/paid', {
  summary: 'Record a payment of the balance, dated today, or void that payment',
  params: StatementId,
  body: z.object({ paid: z.boolean() }),
  answer: z.object({ record: Statement }),
});

export const NewPayment = z.object({
  amount: Amount.refine((amount) => amount !== 0, problem('zero')),
  method: z.enum(paymentMethods),
  date: DayOrInstant.optional().describe('By default, today. Ten years ago at most'),
  reference: clearable(text(100)).describe('Such as a cheque’s number'),
  refund: z.boolean().optional(),
});

export const addPayment = endpoint('POST /api/payment-history/{id}/payments', {
  summary: 'Record a payment or a refund that names this month',
  params: StatementId,
  body: NewPayment,
  answer: Payment,
  status: 201,
});

export const voidPayment = endpoint('DELETE /api/payment-history/{id}/payments/{paymentId}', {
  summary: 'Void a payment or a refund that was recorded by mistake',
  params: StatementId.extend({ paymentId: Id }),
});

export const FamilyBalance = z.object({
  parentId: z.string(),
  name: z.string(),
  balance: Euros.describe('Invoiced less paid, over every invoiced month. Below zero, a credit'),
  overdue: Euros.describe('What is past its due date'),
  refundable: Euros.describe('The part of a credit that is money received'),
  advance: Euros.describe('Paid on months that are not invoiced yet'),
  reminderMail: z
    .enum(['pending', 'sent', 'error'])
    .optional()
    .describe('How the last reminder’s e-mail went'),
  remindedOn: Day.nullable(),
  months: z
    .array(
      z.object({
        month: Month,
        invoiceNumber: z.string().nullable(),
        dueOn: Day.nullable(),
        balance: Euros,
        isOverdue: z.boolean().describe('Never while it awaits a direct debit'),
        debitOn: Day.optional(),
      }),
    )
    .describe(
      'The invoiced months that are not settled, oldest first. 1900-01 stands for the opening balance',
    ),
});

export type FamilyBalance = z.output<typeof FamilyBalance>;

export const listBalances = endpoint('GET /api/payment-history/balances', {
  summary: 'The families that owe or are owed something, across months. A parent gets their own',
  answer: z.array(FamilyBalance),
});

export const sendReminders = endpoint('POST /api/payment-history/reminders', {
  summary: 'Remind families of their overdue invoices, once a day at most',
  body: z.object({ parentIds: idList(5000) }),
  answer: z.object({
    reminded: z.array(z.string()).describe('Names, like the next two'),
    alreadyToday: z.array(z.string()),
    unreachable: z.array(z.string()),
    sendsMail: z.boolean(),
  }),
});

export const getTrend = endpoint('GET /api/payment-history/trend', {
  summary: 'For each of twelve months, what was invoiced and how much has been collected for it',
  query: z.object({ until: Month.optional().describe('By default, this month') }),
  answer: z.array(z.object({ month: Month, billed: Euros, collected: Euros })),
});

export const getTransferDetails = endpoint('GET /api/payment-history/transfer-details', {
  summary: 'Where a family sends a transfer',
  answer: z.object({ name: z.string(), iban: z.string().nullable() }),
});

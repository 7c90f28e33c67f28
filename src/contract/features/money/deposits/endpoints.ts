import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { NewPayment } from '#contract/features/money/billing/payments.ts';
import { recordedMethods } from '#contract/features/money/billing/rules.ts';
import { Day, Euros, Id } from '#contract/fields.ts';

export const Deposit = z.object({
  parentId: z.string(),
  name: z.string(),
  held: Euros,
  moves: z
    .array(
      z.object({
        id: z.string(),
        kind: z.enum(['received', 'returned', 'applied']),
        date: Day,
        amount: Euros,
        method: z.enum(recordedMethods),
        reference: z.string().nullable(),
      }),
    )
    .describe('Oldest first. One that is applied is a payment, and is voided as one'),
});

export type Deposit = z.output<typeof Deposit>;

export const listDeposits = endpoint('GET /api/deposits', {
  summary: 'The deposit of each payer who has given one. A parent gets their own',
  answer: z.array(Deposit),
});

export const moveDeposit = endpoint('POST /api/parent/{id}/deposit', {
  summary: 'Record a deposit or, with `refund`, its return. It is no payment',
  body: NewPayment,
  answer: Deposit,
  status: 201,
});

export const applyDeposit = endpoint('POST /api/parent/{id}/deposit/application', {
  summary: 'Set the deposit against what is owed, the last invoice first. Any rest stays held',
  answer: Deposit,
  status: 201,
});

export const voidDepositMove = endpoint('DELETE /api/parent/{id}/deposit/{moveId}', {
  summary: 'Void a deposit or a return that was recorded by mistake',
  params: z.object({ id: Id, moveId: Id }),
});

import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { NewPayment } from '#contract/features/money/billing/payments.ts';
import { returnReasons } from '#contract/features/money/debits/rules.ts';
import { Amount, Day, Euros, Id, idList, Month } from '#contract/fields.ts';
import { bankLimits, matchReasons, outcomes, slipMethods } from './rules.ts';

export const BankLine = z.object({
  key: z.string().describe('Names it in a confirmation'),
  date: Day,
  amount: Euros,
  currency: z.string().describe('A line that is not in euros is matched to nothing'),
  label: z.string(),
  parentId: z.string().nullable().describe('The proposed payer'),
  isNew: z.boolean().describe('No earlier file had it'),
  outcome: z.enum(outcomes).nullable().describe('What was confirmed of it'),
  proposal: z
    .object({
      outcome: z.enum(['payment', 'recorded']),
      isSure: z.boolean(),
      reasons: z.array(z.enum(matchReasons)),
      months: z.array(Month),
      recordId: z.string().optional(),
    })
    .nullable(),
});

export type BankLine = z.output<typeof BankLine>;

export const BankStatement = z.object({
  lines: z.array(BankLine).describe('The file’s credits'),
  payers: z.array(z.object({ id: z.string(), name: z.string(), balance: Euros })),
  returns: z
    .array(
      z.object({
        debitId: z.string(),
        name: z.string(),
        date: Day,
        amount: Euros,
        reason: z.enum(returnReasons),
      }),
    )
    .describe('Returned debits that the file tells of, and that are not yet recorded'),
  otherReturns: z
    .array(z.object({ date: Day, amount: Euros, label: z.string() }))
    .describe('Money that went back, and that fits no one debit: a batch, or a cheque'),
});

export type BankStatement = z.output<typeof BankStatement>;

export const readStatement = endpoint('POST /api/bank-statements', {
  summary:
    'Read a CSV, workbook, OFX or camt.053 file, and propose a match for each credit. It records no payment',
  upload: 'file',
  answer: BankStatement,
});

export const confirmLines = endpoint('POST /api/bank-statements/confirmations', {
  summary: 'Say what some lines are. One that is already confirmed is passed over, unless it was ignored',
  body: z.object({
    lines: z
      .array(
        z.object({
          key: z.string().max(80),
          date: Day,
          amount: Amount,
          label: z.string().max(1000),
          outcome: z.enum(outcomes),
          parentId: Id.optional().describe('For a payment or a deposit'),
          balance: Euros.optional().describe('That payer’s, as it was shown. If it has changed since, 409'),
          months: z.array(Month).max(12).optional(),
          recordId: Id.optional().describe('For a line that is already recorded, as proposed'),
        }),
      )
      .min(1)
      .max(bankLimits.paymentsAtOnce),
  }),
  answer: z.object({ confirmed: z.int(), payments: z.int() }),
});

export const recordPayments = endpoint('POST /api/payments', {
  summary: 'Record many payments: all, or none',
  body: z.object({
    payments: z
      .array(NewPayment.omit({ refund: true }).extend({ parentId: Id }))
      .min(1)
      .max(bankLimits.paymentsAtOnce),
  }),
  answer: z.object({ count: z.int(), total: Euros }),
  status: 201,
});

const Receipt = z.object({
  id: z.string(),
  name: z.string(),
  date: Day,
  amount: Euros,
  method: z.enum(slipMethods),
  reference: z.string().nullable(),
});

export const Slip = z.object({
  id: z.string(),
  date: Day,
  method: z.enum(slipMethods),
  count: z.int(),
  total: Euros,
});

export type Slip = z.output<typeof Slip>;

export const listSlips = endpoint('GET /api/slips', {
  summary: 'The last 12 deposit slips, and the last three months’ cheques and CESU that are on none',
  answer: z.object({ waiting: z.array(Receipt), slips: z.array(Slip) }),
});

export const createSlip = endpoint('POST /api/slips', {
  summary: 'Put cheques, or CESU, on a slip for the bank',
  body: z.object({ receiptIds: idList(bankLimits.paymentsAtOnce) }),
  answer: Slip,
  status: 201,
});

export const downloadSlip = endpoint('GET /api/slips/{id}/pdf', {
  summary: 'A slip, to print',
  file: 'application/pdf',
});

export const removeSlip = endpoint('DELETE /api/slips/{id}', { summary: 'Delete a slip. Its payments stay' });

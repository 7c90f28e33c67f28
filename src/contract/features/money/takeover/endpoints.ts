import { z } from 'zod';
import { maxYearHours } from './rules.ts';
import { limits } from '#contract/limits.ts';
import { hasWholeCents, toCents } from '#contract/money.ts';
import { endpoint } from '#contract/endpoint.ts';
import { Amount, Day, DayOrInstant, Euros, Id, Month, Named, editOf, problem } from '#contract/fields.ts';

const Hours = z.number().min(0).max(maxYearHours);
const Balance = z
  .number()
  .min(-limits.euros)
  .max(limits.euros)
  .refine(hasWholeCents, problem('cents'))
  .transform(toCents);

export const OpeningBalance = z.object({
  parentId: z.string(),
  amount: Euros,
  date: Day.nullable(),
  deposit: Euros,
});
export type OpeningBalance = z.output<typeof OpeningBalance>;

export const setOpeningBalance = endpoint('PUT /api/parent/{id}/opening-balance', {
  summary: 'Set what a payer owed when the centre came from another tool. It replaces any earlier figure',
  body: editOf(
    z.object({
      amount: Balance.optional().describe('Below zero for a credit, and 0 to remove it'),
      date: DayOrInstant.optional().describe(
        'By default, the end of the last month billed elsewhere, or today',
      ),
      deposit: Amount.optional().describe('The deposit that was held then'),
    }),
  ),
  answer: OpeningBalance,
});

export const YearTotals = z.object({
  child: Named,
  untilMonth: Month.nullable().describe('The last month that they cover. Null until they are entered'),
  isPartial: z
    .boolean()
    .describe('The hours billed, the hours attended and the amount have not all been given'),
  isPsu: z.boolean().nullable(),
  billedHours: z.number(),
  attendedHours: z.number(),
  billed: Euros,
  payments: z
    .array(
      z.object({
        parentId: z.string(),
        name: z.string(),
        amount: Euros,
        cesu: Euros,
        isEntered: z.boolean(),
        isPayer: z
          .boolean()
          .describe('They have a share of the bills or a contract in their name, or pay here with neither'),
      }),
    )
    .describe('One for each guardian, and for each former one who was a payer that year'),
  paidUntil: Month.nullable().describe(
    'The last month that the payments cover. Null until they are entered, if only as 0, and once an import has put them in doubt',
  ),
  isExpected: z.boolean().describe('The child was there in the months billed elsewhere'),
  holdsCertificate: z
    .boolean()
    .describe('The year’s tax certificates wait for the payments to be entered or checked'),
});
export type YearTotals = z.output<typeof YearTotals>;

export const setYearTotals = endpoint('PUT /api/children/{id}/year-totals', {
  summary: 'Set a child’s figures from January to the last month billed elsewhere. What is omitted stays',
  body: editOf(
    z.object({
      billedHours: Hours.optional(),
      attendedHours: Hours.optional(),
      billed: Amount.optional(),
      isPsu: z
        .boolean()
        .nullable()
        .optional()
        .describe('They were billed at the PSU. Null: as the child’s contracts say'),
      payments: z
        .array(
          z.object({ parentId: Id, amount: Amount, cesu: Amount.optional().describe('Its part in CESU') }),
        )
        .max(20)
        .optional()
        .describe(
          'All that was paid in that calendar year: what a guardian who is left out paid is not known',
        ),
    }),
  ),
  answer: YearTotals,
});

export const CarriedContract = z.object({
  id: z.string(),
  child: Named,
  holder: z.string().nullable(),
  instalments: z.array(z.object({ month: Month, expected: Euros, amount: Euros })),
});
export type CarriedContract = z.output<typeof CarriedContract>;

export const setBilledInstalments = endpoint('PUT /api/contracts/{id}/billed-elsewhere', {
  summary:
    'Say what the other tool really billed for a contract’s instalments. The months left out count as expected',
  body: editOf(z.object({ instalments: z.array(z.object({ month: Month, amount: Amount })).max(15) })),
  answer: CarriedContract,
});

export const Takeover = z.object({
  until: Month.nullable(),
  closures: z.int(),
  families: z.array(OpeningBalance.extend({ name: z.string() })),
  children: z.array(YearTotals),
  contracts: z.array(CarriedContract).describe('Those with an instalment in the months billed elsewhere'),
  hasInvoices: z.boolean(),
});
export type Takeover = z.output<typeof Takeover>;

export const getTakeover = endpoint('GET /api/takeover', {
  summary: 'All that the centre has brought from another tool',
  answer: Takeover,
});

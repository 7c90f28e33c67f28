import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { meals } from '#contract/features/care/daily-log/rules.ts';
import { statedFigures } from '#contract/features/money/billing/rules.ts';
import { clearable, editOf, Id, idList, Month, Name, Named, SignedAmount } from '#contract/fields.ts';
import { feeKinds, feeLimits } from './rules.ts';

const ExcludedFrom = z.array(z.enum(statedFigures)).max(statedFigures.length);
const Price = SignedAmount.describe('Euros or, for a percentage, percent. Below zero, a discount');

export const Fee = Named.extend({
  kind: z.enum(feeKinds),
  meal: z.enum(meals).nullable().describe('The one that is charged. Null: any'),
  excludedFrom: ExcludedFrom,
  prices: z
    .array(z.object({ from: Month, amount: z.number() }))
    .describe('Oldest first. Before the first, it charges nothing'),
  links: z.array(
    z.object({
      id: z.string(),
      child: Named,
      contractId: z.string().nullable(),
      from: Month,
      until: Month.nullable(),
      warnings: z.array(z.literal('meals_on_psu')),
    }),
  ),
});

export type Fee = z.output<typeof Fee>;

export const listFees = endpoint('GET /api/fees', {
  summary: 'The catalogue of fees and discounts, and whom each applies to',
  answer: z.array(Fee),
});

export const createFee = endpoint('POST /api/fees', {
  summary: 'Add a fee or a discount. It charges nobody until it is attached',
  body: z.object({
    name: Name,
    kind: z.enum(feeKinds),
    amount: Price,
    from: Month.optional().describe('By default, this month'),
    meal: clearable(z.enum(meals)),
    excludedFrom: ExcludedFrom.optional(),
  }),
  answer: Fee,
  status: 201,
});

export const updateFee = endpoint('PUT /api/fees/{id}', {
  summary: 'Rename a fee, or change what it counts for. Issued invoices keep what they had',
  body: editOf(z.object({ name: Name.optional(), excludedFrom: ExcludedFrom.optional() })),
  answer: Fee,
});

export const setFeePrice = endpoint('PUT /api/fees/{id}/prices/{from}', {
  summary: 'Set a fee’s price from a month',
  params: z.object({ id: Id, from: Month }),
  body: z.object({ amount: Price }),
  answer: Fee,
});

export const removeFee = endpoint('DELETE /api/fees/{id}', {
  summary: 'Delete a fee that is attached to nobody',
});

export const attachFee = endpoint('POST /api/fees/{id}/links', {
  summary: 'Attach a fee to children, or to contracts and their amendments',
  body: z.object({
    childIds: idList(feeLimits.targets).optional(),
    contractIds: idList(feeLimits.targets).optional(),
    from: Month,
    until: clearable(Month),
  }),
  answer: Fee,
  status: 201,
});

export const endFeeLinks = endpoint('POST /api/fees/{id}/endings', {
  summary: 'Stop charging a fee after a month. A link that would not have begun is deleted',
  body: z.object({ linkIds: idList(feeLimits.targets), until: Month }),
  answer: Fee,
});

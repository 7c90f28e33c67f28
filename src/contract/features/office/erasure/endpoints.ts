import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Credentials } from '#contract/features/identity/accounts/endpoints.ts';
import { Day, editOf, Euros, Month, Name } from '#contract/fields.ts';
import { personKinds, retentionYears } from './rules.ts';

export const ArchivedPerson = z.object({
  id: z.string(),
  kind: z.enum(personKinds),
  name: z.string(),
  archivedOn: Day,
  eraseOn: Day.describe('The first day on which the record may be erased by age'),
  isWarned: z.boolean().describe('Whether the admins have been told of that day'),
});

export type ArchivedPerson = z.output<typeof ArchivedPerson>;

export const Retention = z.object({ years: z.number(), archived: z.array(ArchivedPerson) });
export type Retention = z.output<typeof Retention>;

export const getRetention = endpoint('GET /api/retention', {
  summary: 'How long archived records are kept, and when each will be erased',
  answer: Retention,
});

export const setRetention = endpoint('PUT /api/retention', {
  summary: 'Set how many years archived records are kept',
  body: editOf(z.object({ years: z.int().min(retentionYears.min).max(retentionYears.max) })),
  answer: Retention,
});

export const ErasurePreview = z.object({
  refusal: z.string().nullable().describe('Why the person cannot be erased yet'),
  monthsToInvoice: z.array(Month),
  balance: Euros.describe('What a parent still owes on their invoices. Below zero for a credit'),
});

export type ErasurePreview = z.output<typeof ErasurePreview>;

export const previewErasure = endpoint('GET /api/erasures/{id}', {
  summary: 'What stands in the way of erasing an archived child, parent or nanny',
  answer: ErasurePreview,
});

export const erasePerson = endpoint('POST /api/erasures/{id}', {
  summary: 'Erase an archived child, parent or nanny for good. Invoices and balances do not change',
});

export const deleteCenter = endpoint('POST /api/centers/deletion', {
  summary: 'Delete an admin’s whole centre, once its export is downloaded. It works after the plan has ended',
  body: Credentials.extend({ centerName: Name.describe('The centre’s name, as a confirmation') }),
});

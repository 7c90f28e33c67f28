import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Euros, Id, Named } from '#contract/fields.ts';
import { Year } from '#contract/year.ts';

export const Certificate = z.object({
  parent: Named,
  child: Named,
  total: Euros.describe('Paid in the year, less refunds'),
  cesu: Euros.describe('The part of the total that was paid in prepaid CESU vouchers'),
  missingBirthDate: z.boolean(),
});
export type Certificate = z.output<typeof Certificate>;

export const CertificateYear = z.object({
  provisional: z.boolean().describe('The year is not over'),
  missingSiret: z.boolean(),
  missingCarried: z
    .array(z.string())
    .optional()
    .describe(
      'The children whose certificates are held back until what was paid with the former tool is entered',
    ),
  certifiedElsewhere: z
    .boolean()
    .describe('The whole year was billed with the former tool, which certifies what is held back'),
  certificates: z.array(Certificate),
  leftOut: z
    .array(z.object({ parent: Named, amount: Euros, reason: z.enum(['net_refund', 'no_child']) }))
    .describe('Money of the year that is on no certificate'),
});
export type CertificateYear = z.output<typeof CertificateYear>;

const params = z.object({ year: Year });

export const listCertificates = endpoint('GET /api/certificates/{year}', {
  summary: 'A year’s tax certificates: all of them for an admin, their own for a parent',
  params,
  answer: CertificateYear,
});

export const downloadCertificates = endpoint('GET /api/certificates/{year}/zip', {
  summary: 'All of a year’s tax certificates',
  params,
  file: 'application/zip',
});

export const downloadCertificate = endpoint('GET /api/certificates/{year}/{parentId}/{childId}', {
  summary: 'The tax certificate of one payer and one child',
  params: params.extend({ parentId: Id, childId: Id }),
  file: 'application/pdf',
});

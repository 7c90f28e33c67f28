import { tariffKinds } from '#contract/features/money/contracts/rules.ts';
import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { sexes } from '#contract/features/people/children/rules.ts';
import { Day, Flag, Euros } from '#contract/fields.ts';
import { isColumn, type Column } from './columns.ts';
import { dateOrders, importLimits, templateFormats } from './rules.ts';

const pairsIn = (text: string) => text.split(',').flatMap((pair) => (pair ? [pair.split(':')] : []));
const isChoice = ([letter = '', column = '', ...rest]: string[]) =>
  /^[A-Z]{1,2}$/.test(letter) && (column === 'ignore' || isColumn(column)) && rest.length === 0;

const Reading = z.object({
  columns: z
    .string()
    .refine((text) => pairsIn(text).every(isChoice))
    .transform((text) => new Map(pairsIn(text) as [string, Column | 'ignore'][]))
    .optional()
    .describe('Corrects columns by their letter: C:child.birthDate,F:guardian.1.email,G:ignore'),
  dateOrder: z.enum(dateOrders).optional().describe('How to read 04/03/2025. By default, day first'),
  complete: Flag.describe('Also makes the `changes` to the records that exist'),
  sheet: z.string().max(200).optional().describe('By default, the one with the most known headings'),
});
export type Reading = z.output<typeof Reading>;

export const Remark = z.object({
  line: z.int().nullable().describe('As a spreadsheet numbers it. Null when it is about the whole file'),
  column: z.string().nullable().describe('Its letter'),
  heading: z.string().nullable(),
  code: z.string(),
  message: z.string(),
});
export type Remark = z.output<typeof Remark>;

const Adult = z.object({
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  isKnown: z.boolean().describe('Already in the centre'),
});

const Facts = z
  .array(z.object({ label: z.string(), value: z.string() }))
  .describe('The further columns, as they were read');

const Change = z.object({
  line: z.int(),
  name: z.string(),
  label: z.string(),
  from: z.string().nullable(),
  to: z.string(),
});
export type Change = z.output<typeof Change>;

const Row = z.object({
  facts: Facts,
  contract: z
    .object({
      tariff: z.enum(tariffKinds),
      rate: Euros,
      instalment: Euros,
      instalments: z.int(),
      monthlyHours: z.number(),
    })
    .nullable()
    .describe('What the contract to be made costs. It is worked out once the file has no problem'),
  line: z.int(),
  outcome: z.enum(['added', 'known', 'repeated', 'problem']),
  child: z
    .object({
      name: z.string(),
      birthDate: Day.nullable(),
      age: z.int().nullable().describe('Only without a birth date'),
      sexe: z.enum(sexes).nullable(),
      allergies: z.string().nullable(),
    })
    .nullable(),
  guardians: z.array(
    Adult.extend({
      address: z.string().nullable(),
      authority: z.boolean(),
      suspended: z.boolean(),
      share: z.number().nullable(),
      facts: Facts,
    }),
  ),
  nannies: z.array(Adult),
});
export type Row = z.output<typeof Row>;

const Added = z.object({ children: z.int(), parents: z.int(), nannies: z.int() });

const Preview = z.object({
  sheets: z.array(z.string()).describe('Empty for a CSV file'),
  sheet: z.string().nullable(),
  columns: z.array(
    z.object({
      letter: z.string(),
      heading: z.string(),
      sample: z.string(),
      column: z.string().nullable().describe('What it is read as. Null when it is left out'),
    }),
  ),
  rows: z.array(Row),
  problems: z.array(Remark).describe(`They stop the import. The first ${importLimits.remarks}`),
  problemCount: z.int(),
  warnings: z.array(Remark),
  warningCount: z.int(),
  changes: z.array(Change).describe('What the file would complete in the records that exist'),
  added: Added,
  newSignIns: z.int().describe('How many people could be sent an invitation'),
});
export type Preview = z.output<typeof Preview>;

const Outcome = z.object({
  added: Added,
  newSignIns: z.int(),
  invited: z.int(),
  contracts: z.int(),
  completed: z.int().describe('How many changes were made'),
});
export type Outcome = z.output<typeof Outcome>;

export const getImportTemplate = endpoint('GET /api/import/template', {
  summary: 'An empty sheet with the headings that the import reads',
  query: z.object({ format: z.enum(templateFormats).optional() }),
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});

export const previewImport = endpoint('POST /api/import/preview', {
  summary: 'How a CSV or XLSX roster would be read. It adds no one',
  query: Reading,
  upload: 'file',
  answer: Preview,
});

export const importRoster = endpoint('POST /api/import', {
  summary: 'Add a roster’s children, parents and nannies: all, or none and a 400 that lists the problems',
  query: Reading.extend({ invite: Flag.describe('E-mails an invitation to each new sign-in') }),
  upload: 'file',
  answer: Outcome,
});

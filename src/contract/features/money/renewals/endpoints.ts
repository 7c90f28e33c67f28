import { z } from 'zod';
import { overbooking } from '#contract/features/planning/occupancy/endpoints.ts';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Named, idList, inJson } from '#contract/fields.ts';

const period = { firstDay: Day, lastDay: Day };
const Instalments = z.int().min(1).max(15).describe('That many equal ones. By default, one a month');
const Cost = z.object({ rate: Euros, instalment: Euros, instalments: z.int() });

export const Renewal = z.object({
  id: z.string().describe('Of the contract that ends'),
  child: Named,
  holder: z.string().nullable(),
  endsOn: Day,
  weeklyHours: z.number(),
  before: Cost,
  after: Cost.extend({ lastDay: Day }).nullable().describe('Null when it cannot be renewed as it is'),
  refusal: z.string().nullable(),
  section: Named.nullable().describe('The one that the child’s age calls for, if it is another'),
  isSchoolAge: z.boolean().describe('The child turns 3 by the end of that year'),
  canBeSigned: z.boolean().describe('A guardian who pays it has authority'),
});
export type Renewal = z.output<typeof Renewal>;

export const previewRenewals = endpoint('GET /api/contracts/renewals', {
  summary: 'The contracts that end in the four months before a period, and what each would cost over it',
  query: z.object({ ...period, instalments: inJson(Instalments) }),
  answer: z.array(Renewal),
});

const chosen = z.object({
  ...period,
  instalments: Instalments.optional(),
  contractIds: idList(200),
  movesUp: z.boolean().optional().describe('Also places each child in the section of their age'),
});

export const checkRenewals = endpoint('POST /api/contracts/renewals/check', {
  summary: 'Whether these renewals together would overbook. It changes nothing',
  body: chosen,
  answer: z.object(overbooking),
});

export const renewContracts = endpoint('POST /api/contracts/renewals', {
  summary: 'Renew many contracts with the same hours and tariff: all or none',
  body: chosen.extend({ send: z.boolean().optional().describe('Sends each for signature') }),
  answer: z.object({
    contractIds: z.array(z.string()),
    sent: z.int().describe('How many are on their way to be signed'),
    ...overbooking,
  }),
  status: 201,
});

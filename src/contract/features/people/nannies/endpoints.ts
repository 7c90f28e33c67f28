import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import {
  changedSignIn,
  FailedMail,
  newSignIn,
  SignInState,
} from '#contract/features/identity/accounts/endpoints.ts';
import { maxSections } from '#contract/features/people/sections/rules.ts';
import {
  addressAnswer,
  addressInput,
  Amount,
  clearable,
  Day,
  DayOrInstant,
  editOf,
  Euros,
  Flag,
  idList,
  Name,
  Phone,
} from '#contract/fields.ts';
import { availabilities, maxExperience, nannyRoles } from './rules.ts';

const Cotisation = z.object({ cotisationPaidUntil: Day.nullable(), lastCotisationAmount: Euros.nullable() });

/** What only an admin and the nanny herself are told. */
const NannyFile = z.object({
  role: z.enum(nannyRoles),
  availability: z.enum(availabilities),
  status: z.enum(['active', 'archived']),
  experience: z.number(),
  specializations: z.array(z.string()),
  sectionIds: z.array(z.string()),
  birthDate: Day.nullable(),
  ...addressAnswer,
  ...Cotisation.shape,
  totalMonthly: Euros.describe('This month’s per-day charge for the days that children are assigned to her'),
  userId: z.string().nullable(),
  signIn: SignInState,
  failedMail: FailedMail,
});

export const Nanny = z.object({
  id: z.string(),
  name: z.string(),
  contact: z.string().nullable(),
  email: z.string().nullable(),
  ...NannyFile.partial().shape,
});

export type Nanny = z.output<typeof Nanny>;

const profile = {
  role: z.enum(nannyRoles).optional(),
  availability: z.enum(availabilities).optional(),
  experience: z.number().min(0).max(maxExperience).optional(),
  specializations: z.array(Name).max(20).optional(),
  contact: clearable(Phone),
  sectionIds: idList(maxSections)
    .optional()
    .describe('She sees these sections’ children. Only an admin changes it'),
  birthDate: clearable(DayOrInstant),
  ...addressInput,
};

export const listNannies = endpoint('GET /api/nannies', {
  summary: 'The nannies that the caller may see',
  query: z.object({ archived: Flag }),
  answer: z.array(Nanny),
});

export const getNanny = endpoint('GET /api/nannies/{id}', { summary: 'One nanny', answer: Nanny });

export const createNanny = endpoint('POST /api/nannies', {
  summary: 'Add a nanny',
  body: z.object({ name: Name, ...profile, ...newSignIn }),
  answer: Nanny,
  status: 201,
});

export const updateNanny = endpoint('PUT /api/nannies/{id}', {
  summary: 'Change a nanny',
  body: editOf(z.object({ name: Name.optional(), ...profile, ...changedSignIn })),
  answer: Nanny,
});

export const getNannyCotisation = endpoint('GET /api/nannies/{id}/cotisation', {
  summary: 'Where a nanny’s cotisation stands',
  answer: Cotisation,
});

export const payNannyCotisation = endpoint('PUT /api/nannies/{id}/cotisation', {
  summary: 'Record a month of a nanny’s cotisation',
  body: z.object({ amount: Amount.optional().describe('By default, her last amount or the centre’s') }),
  answer: Cotisation,
});

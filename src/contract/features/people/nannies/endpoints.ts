import { maxSlotsADay } from '#contract/hours.ts';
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
  Slot,
} from '#contract/fields.ts';
import { availabilities, maxExperience, nannyRoles, qualifications } from './rules.ts';

const Cotisation = z.object({ cotisationPaidUntil: Day.nullable(), lastCotisationAmount: Euros.nullable() });

const Terms = z.object({ weeklyHours: z.number().nullable(), unavailable: z.array(Slot) });

/** What only an admin and the nanny herself are told. */
const NannyFile = z.object({
  role: z.enum(nannyRoles),
  availability: z.enum(availabilities),
  status: z.enum(['active', 'archived']),
  experience: z.number(),
  specializations: z.array(z.string()),
  sectionIds: z.array(z.string()),
  qualification: z.enum(qualifications).nullable(),
  countsWithChildren: z.boolean(),
  ...Terms.shape,
  workTerms: z.array(Terms.extend({ from: Day })).describe('Each value that those two have had, or will'),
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
  availability: z.enum(availabilities).optional().describe('Starts leave with no end today, or ends today’s'),
  qualification: clearable(z.enum(qualifications)).describe('Only an admin changes it, and the next four'),
  countsWithChildren: z.boolean().optional(),
  weeklyHours: clearable(z.number().min(0).max(60)).describe(
    'By contract. With 0, she is called only to fill a gap',
  ),
  unavailable: z
    .array(Slot)
    .max(7 * maxSlotsADay)
    .optional()
    .describe('When she cannot work'),
  termsFrom: clearable(Day).describe(
    'From when those two hold. By default today, or always for her first ones',
  ),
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

import { Remark } from '#contract/features/office/roster-import/endpoints.ts';
import { tariffKinds } from '#contract/features/money/contracts/rules.ts';
import { limits } from '#contract/limits.ts';
import { endpoint } from '#contract/endpoint.ts';
import { admissionLimits, committeeDecisions, criteria, declineCauses, pins } from './rules.ts';
import {
  GuardianContact,
  Question,
  familyAnswer,
  familyInput,
  guardianAnswer,
  weeks,
  wishAnswer,
  wishInput,
} from './fields.ts';
import { Amount, Day, Flag, Id, Name, Named, Slot, clearable, editOf, text } from '#contract/fields.ts';
import { z } from 'zod';

export const Application = z.object({
  ...wishAnswer,
  ...familyAnswer,
  number: z.int().describe('Stands for it in a list without names'),
  familyId: z.string().describe('Shared by siblings'),
  declineCause: z.enum(declineCauses).nullable(),
  sectionId: z.string().nullable(),
  priority: z.int().nullable().describe('Set by an admin, in place of the level that its score gives'),
  level: z.int(),
  score: z.int(),
  scoring: z.array(z.object({ criterion: z.enum(criteria), count: z.int(), points: z.int() })),
  pin: z.enum(pins).nullable(),
  notes: z.string().nullable(),
  guardians: z.array(z.object({ ...guardianAnswer, knownId: z.string().nullable() })),
  matches: z.array(z.array(Named)).describe('For each guardian, the centre’s people who may be them'),
  duplicates: z
    .array(z.string())
    .describe('The names of requests or enrolled children that may be the same child'),
  confirmedOn: Day,
  isUnconfirmed: z.boolean().describe('The family has not said for a while that it is still waiting'),
  isSuggested: z.boolean().describe('It would fit a place that has just been freed'),
  decision: z
    .object({ outcome: z.enum(committeeDecisions), date: Day, note: z.string().nullable() })
    .nullable()
    .describe('The committee’s latest'),
  childId: z.string().nullable().describe('Once accepted'),
});
export type Application = z.output<typeof Application>;

const adminInput = {
  ...wishInput,
  ...familyInput,
  guardians: z
    .array(
      GuardianContact.extend({
        knownId: clearable(Id).describe('The parent, or the account, of the centre that they are'),
      }),
    )
    .max(admissionLimits.guardians)
    .optional(),
  sectionId: clearable(Id).describe('By default, the child follows the sections by age'),
  priority: clearable(z.int().min(-1000).max(1000)).describe(
    'The higher, the sooner. By default, its score decides',
  ),
  requestedOn: Day.optional(),
  notes: clearable(text(limits.textLength)),
};

export const listApplications = endpoint('GET /api/applications', {
  summary: 'Every request, the earliest first',
  answer: z.array(Application),
});

export const getApplication = endpoint('GET /api/applications/{id}', {
  summary: 'One request',
  answer: Application,
});

export const addApplication = endpoint('POST /api/applications', {
  summary: 'Put a request on the waiting list',
  body: z.object({
    ...adminInput,
    siblingOf: Id.optional().describe('A request whose family this one joins'),
  }),
  answer: Application,
  status: 201,
});

export const updateApplication = endpoint('PUT /api/applications/{id}', {
  summary: 'Change a request. What is of the family changes for its siblings too',
  body: editOf(z.object(adminInput).partial()),
  answer: Application,
});

export const deleteApplication = endpoint('DELETE /api/applications/{id}', {
  summary: 'Erase a request now',
});

export const setApplicationStatus = endpoint('PUT /api/applications/{id}/status', {
  summary:
    'Put a request on the list or back on it, decline it, or withdraw it. `waiting` also confirms it, or takes back its offer',
  body: editOf(z.object({ status: z.enum(['waiting', 'declined', 'withdrawn']) })),
});

export const pinApplication = endpoint('PUT /api/applications/{id}/pin', {
  summary: 'Have proposals take a request first, or leave it out',
  body: z.object({ pin: z.enum(pins).nullable() }),
});

export const recordDecision = endpoint('POST /api/applications/{id}/decisions', {
  summary: 'Record the committee’s decision. A place pins the request, and a refusal declines it',
  body: z.object({ outcome: z.enum(committeeDecisions), date: Day.optional(), note: clearable(text(500)) }),
});

export const getApplicationLink = endpoint('GET /api/applications/{id}/link', {
  summary: 'The family’s private link',
  answer: z.object({ url: z.string() }),
});

export const enrolApplicant = endpoint('POST /api/applications/{id}/accept', {
  summary:
    'Accept an offer for the family: it makes the child, the guardians, the placements and the contract',
  answer: Application,
});

export const importApplications = endpoint('POST /api/applications/import', {
  summary: 'Add the requests of a spreadsheet: all of them, or none if a line has a problem',
  query: z.object({ preview: Flag }),
  upload: 'file',
  answer: z.object({
    added: z.int(),
    known: z.int().describe('Already on the list'),
    problems: z.array(Remark),
    warnings: z.array(Remark),
  }),
});

export const getApplicationTemplate = endpoint('GET /api/applications/template', {
  summary: 'An empty spreadsheet of requests',
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});

const Points = z.object({
  sibling: z.int(),
  town: z.int(),
  singleParent: z.int(),
  disability: z.int(),
  month: z.int(),
});
const somePoints = z.int().min(0).max(1000);

export const AdmissionSettings = z.object({
  isOpen: z.boolean(),
  formUrl: z.string(),
  intro: z.string().nullable(),
  questions: z.array(z.object({ label: z.string(), isRequired: z.boolean() })),
  points: Points,
  towns: z.array(z.string()),
  bands: z.array(z.int()),
  confirmMonths: z.int(),
  offerDays: z.int(),
});
export type AdmissionSettings = z.output<typeof AdmissionSettings>;

export const getAdmissionSettings = endpoint('GET /api/admissions/settings', {
  summary: 'The form, the points and the delays',
  answer: AdmissionSettings,
});

export const updateAdmissionSettings = endpoint('PUT /api/admissions/settings', {
  summary: 'Change them',
  body: editOf(
    z
      .object({
        isOpen: z.boolean(),
        intro: clearable(text(limits.commentLength)),
        questions: z.array(Question).max(admissionLimits.questions),
        points: z.object({
          sibling: somePoints,
          town: somePoints,
          singleParent: somePoints,
          disability: somePoints,
          month: somePoints,
        }),
        towns: z.array(Name).max(50).describe('Names or postcodes. By default, the centre’s town'),
        bands: z
          .array(z.int().min(1).max(10_000))
          .max(10)
          .describe('The scores from which each higher level starts'),
        confirmMonths: z.int().min(1).max(12),
        offerDays: z.int().min(1).max(60),
      })
      .partial(),
  ),
  answer: AdmissionSettings,
});

const Obstacle = z.object({
  id: z.string(),
  cause: z.enum(['full', 'sibling', 'excluded', 'no_section', 'outside_hours', 'time_limit']),
  full: z
    .array(z.object({ weekday: z.int(), part: z.enum(['morning', 'afternoon', 'day']), until: Day }))
    .describe('Each with the last day on which it is full'),
  fitsFrom: Day.nullable().describe('From then on, all of it would fit'),
  fittingWeekdays: z.array(z.int()).describe('Its hours would fit on these throughout'),
});
export type Obstacle = z.output<typeof Obstacle>;

export const Proposal = z.object({
  applicationIds: z.array(z.string()),
  hours: z.number().describe('That they take in the period, closed days left out'),
  isOptimal: z.boolean().describe('It is proven that no choice is better'),
  hasPlaces: z.boolean().describe('False while the centre has given no places, so that everyone fits'),
  chosen: z.array(
    z.object({
      id: z.string(),
      from: Day,
      until: Day,
      weeks: z.array(z.array(Slot)),
      hours: z.number(),
      sectionIds: z.array(z.string()).describe('In order'),
    }),
  ),
  leftOut: z.array(Obstacle),
  inOrder: z
    .object({ count: z.int(), hours: z.number() })
    .describe('What taking the list in order would give'),
  occupancy: z
    .array(
      z.object({
        section: Named.nullable(),
        capacity: z.number(),
        before: z.number(),
        inOrder: z.number(),
        after: z.number(),
      }),
    )
    .describe('In hours. Null is the whole centre'),
});
export type Proposal = z.output<typeof Proposal>;

export const propose = endpoint('POST /api/admissions/proposal', {
  summary: 'Choose the waiting requests that best fit the free places of a period. It changes nothing',
  body: z.object({
    from: Day,
    until: Day,
    assumesRenewals: z
      .boolean()
      .optional()
      .describe(
        'Today’s children keep their places after their planned days, until they leave or start school',
      ),
  }),
  answer: Proposal,
});

export const makeOffers = endpoint('POST /api/admissions/offers', {
  summary: 'Offer places, which are held until the deadline: all of them, or none',
  body: z.object({
    offers: z
      .array(
        z
          .object({
            id: Id,
            from: Day.optional(),
            until: Day.optional(),
            weeks: weeks.optional(),
            sectionIds: z.array(Id).max(30).optional(),
          })
          .describe('By default, what was asked for, for a year at most'),
      )
      .min(1)
      .max(100),
    deadline: Day.optional(),
    tariff: z.enum(tariffKinds).optional().describe('By default, the centre’s'),
    hourlyRate: clearable(Amount),
    assumesRenewals: z.boolean().optional().describe('As in a proposal, but true by default'),
    insist: z.boolean().optional().describe('Even without room, or without a sibling who was to come too'),
  }),
});

export const dismissCandidates = endpoint('DELETE /api/admissions/candidates', {
  summary: 'Take the next candidates off the to-do list',
});

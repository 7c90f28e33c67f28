import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import {
  Amount,
  clearable,
  Day,
  DayOrInstant,
  editOf,
  Email,
  Euros,
  Flag,
  Id,
  idList,
  Month,
  Name,
  Named,
  Phone,
  text,
} from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { childStatuses, groups, maxGuardians, sexes } from './rules.ts';

const Share = z.int().min(0).max(100);
const Billing = z.object({
  days: z.int(),
  amount: Euros,
  partial: z.boolean().optional().describe('True when it leaves out a contract that the caller does not pay'),
});

/** A parent is told no more of another guardian than their name. */
const Guardian = z.object({
  parentId: z.string(),
  name: z.string(),
  email: z.string().nullable().optional(),
  phone: z.string().nullable().optional(),
  authority: z.boolean().optional(),
  share: Share.optional().describe('This month’s percentage of the bill'),
  suspended: z.literal(true).optional(),
  archived: z.literal(true).optional(),
  photoConsent: z.boolean().optional().describe('Left out until they have answered'),
});

export type Guardian = z.output<typeof Guardian>;

/** What a guardian without authority is not told. */
const ChildFile = z.object({
  age: z.int().nullable().describe('In whole years'),
  group: z.enum(groups).nullable(),
  sexe: z.enum(sexes).nullable(),
  birthDate: Day.nullable(),
  allergies: z.string().nullable(),
  parentId: z.string().nullable().describe('The first guardian; for a parent, themselves'),
  parentName: z.string().nullable(),
  parentContact: z.string().nullable(),
  parentMail: z.string().nullable(),
  parents: z.array(Named),
  guardians: z.array(Guardian),
  nextShares: z
    .object({ from: Month, shares: z.array(z.object({ parentId: z.string(), share: Share })) })
    .describe('For an admin: a change of shares that has not started yet'),
  newThisMonth: z.boolean(),
  photoConsent: z
    .boolean()
    .nullable()
    .describe('Whether photos are allowed; null while an answer is missing'),
  hasAuthority: z.literal(true).describe('The caller is a guardian who answers for this child'),
  prescriptionUrl: z.string().nullable(),
  cotisationPaidUntil: Day.nullable(),
  cotisationAmount: Euros,
  billing: Billing.describe('This month’s charge'),
});

export const Child = z.object({
  id: z.string(),
  name: z.string(),
  initials: z.string(),
  present: z.boolean(),
  status: z.enum(childStatuses),
  entryDate: Day.optional(),
  exitDate: Day.optional().describe('The last day of care'),
  section: SectionLabel.optional().describe('Today’s, or else the first to come'),
  nannyIds: z.array(z.string()),
  childNannies: z.array(Named),
  editable: z.boolean().describe('Whether the caller may change or delete this child'),
  hasContract: z.literal(true).optional(),
  ...ChildFile.partial().shape,
});

export type Child = z.output<typeof Child>;

const GuardianInput = z.object({
  parentId: clearable(Id).describe('Without it, the parent is found by e-mail, or made'),
  name: clearable(Name),
  email: clearable(Email),
  phone: clearable(Phone),
  authority: z.boolean().optional(),
  share: Share.optional(),
  suspended: z.boolean().optional(),
});

export type GuardianInput = z.output<typeof GuardianInput>;

const NewChild = z.object({
  name: Name,
  sexe: z.enum(sexes),
  birthDate: clearable(DayOrInstant),
  age: clearable(z.int().min(0).max(18)).describe('Needed only without a birth date, like group'),
  group: clearable(z.enum(groups)),
  allergies: clearable(text(limits.commentLength)),
  nannyIds: idList(100).optional(),
  entryDate: clearable(DayOrInstant),
  exitDate: clearable(DayOrInstant).describe(
    'The last day of care. It ends the contracts, the planning and the family’s access',
  ),
  sectionId: clearable(Id).describe('Places the child from today, or from their entry'),
  guardians: z
    .array(GuardianInput)
    .max(maxGuardians)
    .optional()
    .describe('The whole list, in order. Archived guardians stay'),
  sharesFrom: Month.optional().describe('When a change of shares starts. By default, this month'),
  parentId: clearable(Id).describe(
    'Adds a guardian, as parentName, parentMail and parentContact do together',
  ),
  parentName: clearable(Name),
  parentMail: clearable(Email),
  parentContact: clearable(Phone),
  payCotisation: z.boolean().optional().describe('Records a year of cotisation'),
  amount: Amount.optional().describe('Of that cotisation. By default, the last one or the centre’s'),
  cotisationAmount: Amount.optional().describe('Another name for amount'),
});

export const listChildren = endpoint('GET /api/children', {
  summary: 'The children that the caller may see',
  query: z.object({ archived: Flag }),
  answer: z.array(Child),
});

export const listOwnChildren = endpoint('GET /api/parent/children', {
  summary: 'The children that the caller is a guardian of',
  answer: z.array(Child),
});

export const getChild = endpoint('GET /api/children/{id}', { summary: 'One child', answer: Child });

export const createChild = endpoint('POST /api/children', {
  summary: 'Add a child',
  body: NewChild,
  answer: Child,
  status: 201,
});

export const updateChild = endpoint('PUT /api/children/{id}', {
  summary: 'Change a child',
  body: editOf(NewChild.partial()),
  answer: Child.extend({
    contractEndsOn: Day.optional().describe(
      'After a change of exit date: their contracts were ended before it, and did not follow',
    ),
  }),
});

export const getChildBilling = endpoint('GET /api/children/{id}/billing', {
  summary: 'A child’s billed days and whole charge for a month',
  query: z.object({ month: Month.optional() }),
  answer: Billing,
});

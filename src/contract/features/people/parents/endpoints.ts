import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import {
  changedSignIn,
  FailedMail,
  newSignIn,
  SignInState,
} from '#contract/features/identity/accounts/endpoints.ts';
import {
  addressAnswer,
  addressInput,
  clearable,
  Day,
  DayOrInstant,
  editOf,
  Email,
  Euros,
  Flag,
  Name,
  Named,
  Phone,
  positionAnswer,
  positionInput,
} from '#contract/fields.ts';

const Ward = z.object({
  child: Named,
  share: z.number().optional().describe('For admins: this parent’s share of this month’s bill, in percent'),
  cotisationAmount: Euros.optional().describe(
    'For admins: what the child last paid, or else the centre’s amount',
  ),
  nextPayer: z
    .string()
    .nullish()
    .describe('For admins: who would take that share if this parent were archived'),
});

export const Parent = z.object({
  id: z.string(),
  name: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  birthDate: Day.nullable(),
  ...addressAnswer,
  ...positionAnswer,
  createdAt: z.string(),
  children: z.array(Ward),
  userId: z.string().nullable(),
  signIn: SignInState,
  failedMail: FailedMail,
});

export type Parent = z.output<typeof Parent>;

const profile = {
  name: Name.optional().describe('Split at its first space, when firstName and lastName are left out'),
  firstName: Name.optional(),
  lastName: clearable(Name),
  phone: clearable(Phone),
  birthDate: clearable(DayOrInstant),
  ...addressInput,
  ...positionInput,
};

export const listParents = endpoint('GET /api/parent/admin', {
  summary: 'The parent directory: all of it for an admin, her children’s parents for a nanny',
  query: z.object({ archived: Flag }),
  answer: z.object({ stats: z.object({ parentsCount: z.int() }), parents: z.array(Parent) }),
});

export const findParentByEmail = endpoint('GET /api/parent/by-email', {
  summary: 'The parent with this e-mail address',
  query: z.object({ email: Email }),
  answer: Parent,
});

export const getParent = endpoint('GET /api/parent/{id}', { summary: 'One parent', answer: Parent });

export const createParent = endpoint('POST /api/parent', {
  summary: 'Add a parent',
  body: z.object({ ...profile, ...newSignIn }),
  answer: Parent,
  status: 201,
});

export const updateParent = endpoint('PUT /api/parent/{id}', {
  summary: 'Change a parent',
  body: editOf(z.object({ ...profile, ...changedSignIn })),
  answer: Parent,
});

import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { centerModules, plans, waysOfBilling } from '#contract/features/identity/centers/rules.ts';
import {
  addressAnswer,
  addressInput,
  clearable,
  Day,
  Email,
  Id,
  Language,
  Name,
  Password,
  positionAnswer,
} from '#contract/fields.ts';

export const Me = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z
    .enum(['super-admin', 'admin', 'nanny', 'parent', 'finance'])
    .describe('The widest of the account’s roles'),
  isAdmin: z.boolean(),
  isFinance: z.boolean(),
  hasOtherCenters: z.boolean(),
  hasSecondFactor: z.boolean(),
  mustEnrol: z
    .boolean()
    .describe('The centre requires a second factor: other calls answer 403 until it is set up'),
  managesCenter: z.boolean().describe('Settings, admins, exports, erasure and the plan'),
  managesPeople: z.boolean().describe('The records of children, parents and nannies, and their sign-ins'),
  managesPlanning: z.boolean().describe('Past days, closures and the reasons for absences'),
  managesCare: z.boolean().describe('What others recorded: the day, safety, shifts, reports and posts'),
  managesMoney: z.boolean().describe('Prices, contracts, invoices and payments'),
  nannyId: z.string().nullable(),
  parentId: z.string().nullable(),
  centerId: z.string(),
  center: z.object({
    name: z.string(),
    timeZone: z.string(),
    plan: z.enum(plans).describe('What the centre may use: pro when it needs no subscription'),
    trialEndsOn: Day.nullable().describe('Null except on decouverte'),
    hasExpired: z.boolean().describe('If so, writes answer 402'),
    isDemo: z.boolean(),
    hasSections: z.boolean(),
    hasPortraits: z.boolean(),
    modules: z.array(z.enum(centerModules)),
    billsBy: z
      .enum(waysOfBilling)
      .nullable()
      .describe('Null until the centre has answered the first questions'),
    saysTeam: z.boolean().describe('It reads “Équipe” for “Nounous”'),
    hasAssistant: z.boolean(),
    asksCotisation: z.object({ child: z.boolean(), nanny: z.boolean() }),
  }),
  today: Day.describe('In the centre’s time zone'),
  language: Language,
  notifyByEmail: z.boolean(),
  phone: z.string().nullable(),
  birthDate: Day.nullable(),
  ...addressAnswer,
  ...positionAnswer,
});

export type Me = z.output<typeof Me>;

/** Whether a nanny or a parent can sign in. */
export const SignInState = z.enum(['none', 'invited', 'active']);
export type SignInState = z.output<typeof SignInState>;

/** What a new nanny or parent may be given to sign in with. */
export const newSignIn = {
  email: clearable(Email),
  password: clearable(Password).describe('Without one, an invitation is sent to the e-mail address'),
  userId: Id.optional().describe('Adds the role to this account of the centre, instead of making one'),
};

export const currentPassword = clearable(z.string().max(1024)).describe(
  'Needed to change one’s own e-mail address',
);

export const changedSignIn = {
  email: clearable(Email),
  newPassword: clearable(Password),
  currentPassword,
  invite: z.boolean().optional().describe('For an admin: gives an account back to someone who has none'),
};

/** For an admin. Present while the last e-mail to this person has not got through. */
export const FailedMail = z.object({ subject: z.string(), at: z.string() }).optional();

const Device = z
  .string()
  .min(20)
  .max(100)
  .optional()
  .describe('A random key that the device keeps, by which it is known again');

export const register = endpoint('POST /api/auth/register', {
  summary: 'Make a centre and its first admin, and sign in',
  body: z.object({
    email: Email,
    password: Password,
    name: Name,
    centerName: clearable(Name),
    device: Device,
    ...addressInput,
    plan: z.enum(plans).optional().describe('Every centre starts on decouverte, whatever this says'),
  }),
  answer: Me,
  status: 201,
});

export const registerToSubscribe = endpoint('POST /api/auth/register-subscribe/init', {
  summary: 'Register and sign in, with a token that buys a checkout',
  body: register.body,
  answer: z.object({ subscribeToken: z.string() }),
});

export const Credentials = z.object({
  email: z.string().trim().toLowerCase().min(1).max(254),
  password: z.string().min(1).max(1024),
  code: z
    .string()
    .trim()
    .max(40)
    .optional()
    .describe('With a second factor: the authenticator’s, or a recovery code'),
  centerId: Id.optional().describe('For someone who has several centres'),
});

export const login = endpoint('POST /api/auth/login', {
  summary: 'Sign in',
  body: Credentials.extend({
    device: Device,
    remember: z.boolean().optional().describe('With `code`: this device is asked for none for 30 days'),
  }),
  answer: Me,
});

export const logout = endpoint('POST /api/auth/logout', { summary: 'End this device’s sign-in' });

const Done = z.object({ ok: z.literal(true) });
const NewPassword = z.object({ token: z.string().min(1).max(200), password: Password });

export const forgotPassword = endpoint('POST /api/auth/forgot', {
  summary: 'Ask for a reset link. The answer is the same whether or not the account exists',
  body: z.object({ email: Email }),
  answer: Done,
});

export const resetPassword = endpoint('POST /api/auth/reset', {
  summary: 'Set a password with a reset link',
  body: NewPassword,
  answer: Done,
});

export const acceptInvitation = endpoint('POST /api/auth/accept-invite', {
  summary: 'Join a centre with an invitation link, and a first password or the login’s own',
  body: NewPassword.extend({
    newPassword: Password.optional().describe('Replaces a password that an admin gave'),
  }),
  answer: Done,
});

export const checkLink = endpoint('POST /api/auth/check-link', {
  summary: 'Whether an invitation or a reset link still works, without using it up',
  body: NewPassword.pick({ token: true }).extend({ kind: z.enum(['invitation', 'reset']) }),
  answer: Done.extend({
    email: z.string(),
    centerName: z.string().describe('The centre that the link comes from'),
  }),
});

export const getSignInOptions = endpoint('GET /api/auth/options', {
  summary: 'What the sign-in page may offer',
  answer: z.object({ demo: z.boolean(), registration: z.boolean(), mail: z.boolean() }),
});

export const getMe = endpoint('GET /api/user/me', { summary: 'The signed-in user', answer: Me });
export const getIdentity = endpoint('GET /api/me', { summary: 'The signed-in user', answer: Me });

export const setLanguage = endpoint('PUT /api/user/language', {
  summary: 'Choose the language of one’s e-mails and notifications',
  body: z.object({ language: Language }),
});

export const createInvitation = endpoint('POST /api/users/{id}/invitation', {
  summary: 'A new invitation link for an account that was never activated',
  body: z.object({ send: z.boolean().optional().describe('Also e-mail an invitation') }),
  answer: z.object({ url: z.string() }),
});

export const getInvitation = endpoint('GET /api/users/{id}/invitation', {
  summary: 'What became of the last invitation that was e-mailed to an account',
  answer: z.object({ status: z.enum(['none', 'pending', 'sent', 'error']) }),
});

export const endAccess = endpoint('DELETE /api/users/{id}/access', {
  summary: 'End someone’s membership of this centre. Their record stays, and they can be invited again',
});

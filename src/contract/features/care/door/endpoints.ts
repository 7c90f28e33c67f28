import { holderKinds, tapTypes } from './rules.ts';
import { endpoint } from '#contract/endpoint.ts';
import { Id, Instant, Name, Named } from '#contract/fields.ts';
import { z } from 'zod';

/* For people who are signed in. */

export const listDevices = endpoint('GET /api/door-devices', {
  summary: 'The centre’s door tablets',
  answer: z.array(Named.extend({ isPaired: z.boolean(), lastSeenAt: z.string().nullable() })),
});

export const addDevice = endpoint('POST /api/door-devices', {
  summary: 'Get the one-time code that pairs a tablet',
  body: z.object({ name: Name }),
  answer: Named.extend({ code: z.string() }),
  status: 201,
});

export const revokeDevice = endpoint('DELETE /api/door-devices/{id}', { summary: 'Revoke a tablet' });

export const CodeHolder = Named.extend({
  kind: z.enum(holderKinds),
  isSelf: z.boolean(),
  children: z.array(z.string()),
  hasCode: z.boolean(),
});
export type CodeHolder = z.output<typeof CodeHolder>;

export const listCodeHolders = endpoint('GET /api/door-codes', {
  summary: 'Whom the caller may give a door code: themselves and their collectors, or everyone for an admin',
  answer: z.array(CodeHolder),
});

export const drawCode = endpoint('POST /api/door-codes/{id}', {
  summary: 'Draw a new code for one of them, which is shown only now and ends the former one',
  answer: z.object({ code: z.string() }),
  status: 201,
});

export const revokeCode = endpoint('DELETE /api/door-codes/{id}', { summary: 'End someone’s code' });

/* For the tablet, whose cookie opens these alone. */

export const pairDevice = endpoint('POST /api/door/pair', {
  summary: 'Make this browser a door tablet. Any sign-in on it ends',
  body: z.object({ code: z.string().max(40) }),
});

/** What a code opens. */
export const Greeting = z.object({
  name: z.string().nullable().describe('Null for someone who must see the staff, whatever the reason'),
  passes: z
    .array(Named.extend({ isStaff: z.boolean(), isIn: z.boolean(), ticket: z.string() }))
    .describe('Whom they may check in or out'),
  referral: z
    .string()
    .optional()
    .describe('Without a name: the ticket that tells the staff, from a tablet that had no network'),
});
export type Greeting = z.output<typeof Greeting>;

export const Roster = z.object({
  deviceId: z.string(),
  centerName: z.string(),
  timeZone: z.string(),
  now: z.string(),
  salt: z.string(),
  sealed: z.array(z.string()).describe('Each greeting, encrypted under the key of its code'),
});
export type Roster = z.output<typeof Roster>;

export const getRoster = endpoint('GET /api/door/roster', {
  summary: 'What the tablet keeps, to work without a network',
  answer: Roster,
});

export const presentCode = endpoint('POST /api/door/code', {
  summary: 'What a personal code opens',
  body: z.object({ code: z.string().max(40) }),
  answer: Greeting,
});

export const recordTap = endpoint('POST /api/door/taps', {
  summary: 'Record an arrival or a departure with a greeting’s ticket. Repeating an id changes nothing',
  body: z.object({
    id: Id.describe('Made by the tablet'),
    ticket: z.string().max(2000),
    type: z.enum(tapTypes),
    at: Instant,
  }),
});

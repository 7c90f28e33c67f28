import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { ratioRules, structureKinds } from '#contract/features/identity/centers/rules.ts';
import { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import { clearable, Day, DayOrInstant, editOf, Id, Month, Named, Time, Instant } from '#contract/fields.ts';
import { occupancies } from './rules.ts';

export const Ratio = z.object({
  sections: z.array(
    SectionLabel.extend({ places: z.int(), children: z.int(), adults: z.int(), requiredAdults: z.int() }),
  ),
  kind: z.enum(structureKinds),
  ratioRule: z.enum(ratioRules),
  places: z.int().nullable(),
  peak: z.int().nullable().describe('The most children allowed at once'),
  children: z.object({ count: z.int(), nonWalkers: z.int(), underSix: z.int() }).describe('Here now'),
  adults: z.int().describe('Here now, and with the children'),
  requiredAdults: z.int(),
  occupancy: z.enum(occupancies),
  forecast: z
    .object({ children: z.int(), requiredAdults: z.int() })
    .describe('Once the children who are still expected have arrived'),
  own: z
    .object({ since: z.string(), withChildren: z.boolean() })
    .nullable()
    .describe('The caller’s shift, while they are checked in. `since` is HH:MM'),
});

export type Ratio = z.output<typeof Ratio>;

export const Shift = z.object({
  id: z.string(),
  date: Day,
  arrival: z.string().describe('HH:MM'),
  departure: z.string().nullable(),
  minutes: z.int().nullable().describe('Null until the departure'),
  withChildren: z.boolean(),
  correctedBy: z.string().nullable().describe('The admin who last entered or changed it by hand'),
});

export type Shift = z.output<typeof Shift>;

export const TeamMember = Named.extend({
  isNanny: z.boolean().describe('If so `id` is a nanny’s, and otherwise an admin’s user id'),
  shifts: z.array(Shift),
});

export type TeamMember = z.output<typeof TeamMember>;

export const Team = z.object({
  members: z.array(TeamMember).describe('Everyone for an admin, and herself for a nanny'),
  forgotten: z
    .array(Shift.extend({ person: Named }))
    .describe('Shifts of earlier days with no departure, which count for nothing'),
  children: z
    .array(Named.extend({ walks: z.boolean(), isFromAge: z.boolean(), isHere: z.boolean() }))
    .describe('The caller’s children'),
});

export type Team = z.output<typeof Team>;

const RollChild = Named.extend({ walks: z.boolean(), sectionId: z.string().optional() });
type RollChild = z.output<typeof RollChild>;

export const Roll = z.object({
  at: z.string(),
  children: z.array(RollChild).describe('Checked in today, and not gone'),
  expected: z.array(RollChild).describe('Planned today, and neither checked in nor absent'),
  leftOpen: z.array(RollChild).describe('Checked in yesterday, with no departure'),
  away: z.array(RollChild).describe('The caller’s other children, whom a device may check in offline'),
  adults: z.array(Named),
  sections: z.array(SectionLabel.extend({ nannyIds: z.array(z.string()) })),
});

export type Roll = z.output<typeof Roll>;

const PersonId = Id.describe('A nanny’s id, or the user id of an admin who is not a nanny');
const withChildren = z.boolean().optional().describe('Whether they count in the ratio');

export const getRatio = endpoint('GET /api/staffing', {
  summary: 'The adults and children here now, against the ratio and the capacity',
  answer: Ratio,
});

export const getTeam = endpoint('GET /api/staffing/team', {
  summary: 'The staff’s shifts on one day, and which children walk',
  query: z.object({ date: DayOrInstant.optional() }),
  answer: Team,
});

export const getRoll = endpoint('GET /api/staffing/roll', {
  summary: 'Everyone who is here now, for an evacuation. A child who is not the caller’s has a short name',
  answer: Roll,
});

export const downloadSheet = endpoint('GET /api/staffing/sheet', {
  summary: 'A month’s attendance sheet, for the children and the staff',
  query: z.object({ month: Month.optional(), sectionId: Id.optional() }),
  file: 'application/pdf',
});

export const checkIn = endpoint('POST /api/staffing/check-in', {
  summary: 'Check in, oneself by default. For someone who is already here, only withChildren changes',
  body: z.object({ personId: PersonId.optional(), withChildren }),
  answer: Ratio,
});

export const checkOut = endpoint('POST /api/staffing/check-out', {
  summary: 'Check out, oneself by default. Safe to repeat',
  body: z.object({ personId: PersonId.optional() }),
  answer: Ratio,
});

export const clockLate = endpoint('POST /api/staffing/taps', {
  summary: 'Check oneself in or out at the time of a tap that waited for the network, for up to 7 days',
  body: z.object({ id: Id, type: z.enum(['arrival', 'departure']), at: Instant }),
});

export const addShift = endpoint('POST /api/shifts', {
  summary: 'Enter a shift by hand',
  body: z.object({
    personId: PersonId,
    date: DayOrInstant,
    arrival: Time,
    departure: clearable(Time),
    withChildren,
  }),
  answer: Shift,
  status: 201,
});

export const getShift = endpoint('GET /api/shifts/{id}', { summary: 'One shift', answer: Shift });

export const correctShift = endpoint('PUT /api/shifts/{id}', {
  summary: 'Correct a shift',
  body: editOf(z.object({ arrival: Time.optional(), departure: clearable(Time), withChildren })),
  answer: Shift,
});

export const deleteShift = endpoint('DELETE /api/shifts/{id}', { summary: 'Delete a shift' });

export const setWalking = endpoint('PUT /api/children/{id}/walking', {
  summary: 'Say whether a child walks, for the ratio',
  body: z.object({ walks: z.boolean().nullable().describe('Null goes back to guessing from the age') }),
});

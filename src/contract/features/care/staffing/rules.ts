import { ageInMonths, type Day } from '#contract/days.ts';
import type { RatioRule, StructureKind } from '#contract/features/identity/centers/rules.ts';
import { groups, type Group } from '#contract/features/people/children/rules.ts';

const minuteOf = (instant: Date | string) => Math.floor(new Date(instant).getTime() / 60_000);

/** Counted between the minutes that the clock showed, so that 08:00 to 09:00 is always 60. */
export function minutesBetween(from: Date | string, to: Date | string): number {
  return minuteOf(to) - minuteOf(from);
}

/** 7 h 05 */
export function durationText(minutes: number): string {
  return `${Math.floor(minutes / 60)}\u00a0h\u00a0${String(minutes % 60).padStart(2, '0')}`;
}

/** Nearly every child walks by then, so that a guess never asks for too few adults. */
export const walkingAgeInMonths = 18;
const maxMamChildren = 20;
const crechePeakPercent = 115;

export interface Structure {
  kind: StructureKind;
  ratioRule: RatioRule;
  places: number | null;
}

/** `nonWalkers` and `underSix` are each a part of `count`. */
export interface Headcount {
  count: number;
  nonWalkers: number;
  underSix: number;
}

export function isCreche(kind: StructureKind): boolean {
  return kind !== 'mam' && kind !== 'play_center';
}

export function dependsOnWalking({ kind, ratioRule }: Omit<Structure, 'places'>): boolean {
  return isCreche(kind) && ratioRule === 'by_walking';
}

interface AgeFacts {
  birthDate: Day | null;
  statedAge: number | null;
  statedGroup: Group | null;
}

/** The youngest that the child's record allows. With no age at all, that is a newborn. */
export function leastAgeInMonths(child: AgeFacts, today: Day): number {
  if (child.birthDate) return ageInMonths(child.birthDate, today);
  return 12 * (child.statedAge ?? (child.statedGroup ? groups.indexOf(child.statedGroup) : 0));
}

/** A child walks if staff have said so and, until they say, from `walkingAgeInMonths`. */
export function ageAndWalkingOn(
  child: AgeFacts & { saidToWalk: boolean | null },
  date: Day,
): { months: number; walks: boolean } {
  const months = leastAgeInMonths(child, date);
  return { months, walks: child.saidToWalk ?? months >= walkingAgeInMonths };
}

export function headcountOf(children: readonly { walks: boolean; months: number }[]): Headcount {
  return {
    count: children.length,
    nonWalkers: children.filter(({ walks }) => !walks).length,
    underSix: children.filter(({ months }) => months < 6 * 12).length,
  };
}

/** Two groups with a ratio each. The sum is rounded up once, over a common denominator. */
function adultsFor(few: number, perAdult: number, others: number, othersPerAdult: number): number {
  return Math.ceil((few * othersPerAdult + others * perAdult) / (perAdult * othersPerAdult));
}

/** The adults that one section needs. A crèche's minimum of two applies only to the centre as a whole. */
export function adultsByRatio(
  { kind, ratioRule }: Omit<Structure, 'places'>,
  { count, nonWalkers, underSix }: Headcount,
): number {
  if (kind === 'mam') return Math.ceil(count / 4);
  if (kind === 'play_center') return adultsFor(underSix, 8, count - underSix, 12);
  return ratioRule === 'one_for_six' ? Math.ceil(count / 6) : adultsFor(nonWalkers, 5, count - nonWalkers, 8);
}

export function requiredAdults(structure: Omit<Structure, 'places'>, headcount: Headcount): number {
  const needsTwo = isCreche(structure.kind) && headcount.count >= (structure.kind === 'micro_creche' ? 4 : 1);
  return Math.max(adultsByRatio(structure, headcount), needsTwo ? 2 : 0);
}

/** How many adults each section has. One who belongs to several counts once, where she is most needed. */
export function spreadAdults(
  required: ReadonlyMap<string, number>,
  adults: readonly { sectionIds: string[] }[],
): Map<string, number> {
  const counts = new Map([...required.keys()].map((id) => [id, 0]));
  const missingIn = (id: string) => (required.get(id) ?? 0) - (counts.get(id) ?? 0);
  for (const { sectionIds } of adults.toSorted((a, b) => a.sectionIds.length - b.sectionIds.length)) {
    const [neediest] = sectionIds.toSorted((a, b) => missingIn(b) - missingIn(a));
    if (neediest) counts.set(neediest, (counts.get(neediest) ?? 0) + 1);
  }
  return counts;
}

/** The most children allowed at once. Null while the centre has not given its places. */
export function peakOf({ kind, places }: Omit<Structure, 'ratioRule'>): number | null {
  if (kind === 'mam') return Math.min(places ?? maxMamChildren, maxMamChildren);
  if (places === null || !isCreche(kind)) return places;
  return Math.round((places * crechePeakPercent) / 100);
}

export const occupancies = ['within', 'peak', 'over'] as const;
export type Occupancy = (typeof occupancies)[number];

/** `peak` is above the places, but within what a crèche is allowed. */
export function occupancyOf(structure: Omit<Structure, 'ratioRule'>, count: number): Occupancy {
  if (count > (peakOf(structure) ?? count)) return 'over';
  return count > (structure.places ?? count) ? 'peak' : 'within';
}

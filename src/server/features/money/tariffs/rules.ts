import { addDays, eachDay, type Day } from '#contract/days.ts';
import { ruleDefaults, type RuleName } from '#contract/features/money/billing/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, sum, times, type Cents } from '#contract/money.ts';
import type { absences } from '#server/features/planning/absences/tables.ts';

export const defaultDailyRate = cents(200);

export interface DatedRate {
  from: Day;
  amount: Cents;
}

export interface DatedRule {
  rule: RuleName;
  from: Day;
  value: number;
}

interface DayRange {
  firstDay: Day;
  lastDay: Day;
}

export type Absence = Pick<typeof absences.$inferSelect, 'firstDay' | 'lastDay' | 'reason' | 'excused'>;

/** What holds for the whole centre. */
export interface Terms {
  /** Oldest first. */
  rates: DatedRate[];
  /** Closures, and the public holidays that the centre does not open on. */
  closedDays: Day[];
  /** Oldest first. */
  rules: DatedRule[];
}

/** Planned, attended and absent are three separate facts about a child. */
export interface ChildFacts {
  planned: Day[];
  attended: Day[];
  absences: Absence[];
}

/** The days billed at one rate. */
export interface ChargeLine {
  days: Day[];
  rate: Cents;
  subtotal: Cents;
}

export function rateInForce(rates: readonly DatedRate[], day: Day): DatedRate | undefined {
  return rates.findLast(({ from }) => from <= day);
}

export function rateOn(rates: readonly DatedRate[], day: Day): Cents {
  return rateInForce(rates, day)?.amount ?? defaultDailyRate;
}

export function ruleOn(rules: readonly DatedRule[], name: RuleName, day: Day): number {
  return rules.findLast(({ rule, from }) => rule === name && from <= day)?.value ?? ruleDefaults[name];
}

function covers({ firstDay, lastDay }: DayRange, day: Day): boolean {
  return firstDay <= day && day <= lastDay;
}

export function isCertifiedIllness(day: Day, childAbsences: readonly Absence[]): boolean {
  return childAbsences.some((absence) => absence.reason === 'certified_illness' && covers(absence, day));
}

export function isDeducted(
  day: Day,
  childAbsences: readonly Absence[],
  rules: readonly DatedRule[],
): boolean {
  if (childAbsences.length === 0) return false;
  const onThatDay = childAbsences.filter((absence) => covers(absence, day));
  if (
    onThatDay.some(({ excused, reason }) => excused || reason === 'hospitalisation' || reason === 'exclusion')
  ) {
    return true;
  }
  const waitingDays = ruleOn(rules, 'illnessWaitingDays', day);
  // Asked day by day, so that an illness entered in pieces has one waiting period.
  return (
    onThatDay.length > 0 &&
    eachDay(addDays(day, -waitingDays), day).every((earlier) => isCertifiedIllness(earlier, childAbsences))
  );
}

/** An attended day is always billed; a planned one unless the centre was closed or the absence is deducted. */
export function billedDays(child: ChildFacts, terms: Terms): Day[] {
  const due = child.planned.filter(
    (day) => !terms.closedDays.includes(day) && !isDeducted(day, child.absences, terms.rules),
  );
  return [...new Set(due.concat(child.attended))].toSorted();
}

/** One line for each rate, so that every line multiplies out. */
export function linesFor(days: readonly Day[], rates: readonly DatedRate[]): ChargeLine[] {
  const byRate = groupBy(days, (day) => rateOn(rates, day));
  return [...byRate].map(([rate, atRate]) => ({ days: atRate, rate, subtotal: times(rate, atRate.length) }));
}

export function chargeOf(lines: readonly ChargeLine[]): Cents {
  return sum(lines.map((line) => line.subtotal));
}

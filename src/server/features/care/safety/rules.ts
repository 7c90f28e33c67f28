import { addMonthsToDay, type Day } from '#contract/days.ts';
import type { SafetySheet, Treatment } from '#contract/features/care/safety/endpoints.ts';
import { provisionalMonths } from '#contract/features/care/safety/limits.ts';

export interface Authorisation {
  from: Day;
  until: Day;
  isWithdrawn: boolean;
  signerAnswers: boolean;
}

export function stateOn(
  day: Day,
  { from, until, isWithdrawn, signerAnswers }: Authorisation,
): Treatment['state'] {
  if (isWithdrawn) return 'withdrawn';
  if (until < day) return 'ended';
  if (!signerAnswers) return 'lapsed';
  return day < from ? 'upcoming' : 'active';
}

type Vaccines = Pick<SafetySheet, 'vaccineStatus' | 'vaccineCheckedOn' | 'vaccineDeadline'>;

/** A new status does not inherit the dates of the old one. */
export function vaccinesAfter(before: Vaccines, change: Partial<Vaccines>, today: Day): Vaccines {
  const vaccineStatus = change.vaccineStatus ?? before.vaccineStatus;
  if (vaccineStatus === 'unchecked') return { vaccineStatus, vaccineCheckedOn: null, vaccineDeadline: null };

  const kept = vaccineStatus === before.vaccineStatus ? before : undefined;
  const vaccineCheckedOn = change.vaccineCheckedOn ?? kept?.vaccineCheckedOn ?? today;
  const stated = change.vaccineDeadline === undefined ? kept?.vaccineDeadline : change.vaccineDeadline;
  const usual = vaccineStatus === 'provisional' ? addMonthsToDay(vaccineCheckedOn, provisionalMonths) : null;
  return { vaccineStatus, vaccineCheckedOn, vaccineDeadline: stated ?? usual };
}

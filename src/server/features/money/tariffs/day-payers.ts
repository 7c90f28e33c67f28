import { monthOf, type Day } from '#contract/days.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { monthCharges } from './charges.ts';
import { dayPayers } from './tables.ts';

/** Says which household owes a day that nobody reserved. */
export async function setDayPayer(
  { tx }: Scope,
  childId: string,
  date: Day,
  parentId: string | null,
): Promise<void> {
  const { sharedDays } = await monthCharges(tx, monthOf(date), childId);
  if (!sharedDays.some((day) => day.date === date && day.parentIds.includes(parentId))) {
    throw refusal(409, 'day_not_shared', {
      fr: "Ce jour n'est pas à attribuer à ce foyer : il est réservé, ne coûte rien, ou relève d'un autre contrat.",
      en: 'This day cannot be given to that household: it is reserved, costs nothing, or belongs to another contract.',
    });
  }
  await tx
    .insert(dayPayers)
    .values({ childId, date, parentId })
    .onConflictDoUpdate({
      target: [dayPayers.centerId, dayPayers.childId, dayPayers.date],
      set: { parentId },
    });
}

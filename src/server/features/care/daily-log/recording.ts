import type { Actor, Caller } from '#server/access/actor.ts';
import type { Policy } from '#server/access/policy.ts';
import { mayRecord } from '#server/access/recent-care.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { after, day } from '#server/platform/clock.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

/* What the log and attendance share: both take records that a device made, perhaps hours ago. */

export type Author = Scope & { actor: Pick<Actor, 'name'> };

export const onChildInCare: Policy<{ childId: string; at?: string }> = {
  admits: looksAfterChild.admits,
  reaches: (caller, { childId, at }) => mayRecord(caller, childId, at),
};

/** Whether the caller may change a record, and move it to `movedTo`. An admin may, even for a child who has left. */
export async function mayChange(
  caller: Caller,
  record: { childId: string; at: Date } | undefined,
  movedTo?: string | null,
): Promise<boolean> {
  if (!record || caller.actor.managesCare) return record !== undefined;
  const { childId, at } = record;
  return (await mayRecord(caller, childId, at)) && (!movedTo || mayRecord(caller, childId, movedTo));
}

/** A device's clock may be off, so only a time more than a day ahead is taken for a mistake. */
export function readPastInstant({ now }: Scope, given: string, field: string): Date {
  const instant = new Date(given);
  if (instant > after(now, day)) {
    throw refusal(400, 'in_the_future', {
      fr: "Cette heure est dans le futur. Vérifiez la date de l'appareil.",
      en: 'This time is in the future. Check the device’s date.',
      field,
    });
  }
  if (instant < new Date('2000-01-01T00:00:00Z')) {
    throw refusal(400, 'too_long_ago', {
      fr: "Cette heure est antérieure à l'an 2000. Vérifiez la date de l'appareil.",
      en: 'This time is before the year 2000. Check the device’s date.',
      field,
    });
  }
  return instant;
}

export const idTaken = () =>
  refusal(409, 'id_taken', {
    fr: 'Cet identifiant désigne déjà une autre saisie.',
    en: 'This id already belongs to another entry.',
    field: 'id',
  });

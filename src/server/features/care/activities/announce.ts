import { and, eq, or } from 'drizzle-orm';
import { mondayOf } from '#contract/days.ts';
import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import { formatIn } from '#contract/format.ts';
import type { Bilingual } from '#contract/language.ts';
import { notify } from '#server/features/identity/index.ts';
import { guardiansOf, nannyAccounts } from '#server/features/people/index.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { isDayOf } from '#server/features/planning/index.ts';
import type { Scope } from '#server/platform/scope.ts';

type Announced = Pick<Activity, 'id' | 'date' | 'startTime' | 'endTime' | 'name' | 'nannyIds'>;

const titles = {
  added: { fr: 'Nouvelle activité', en: 'New activity' },
  changed: { fr: 'Activité modifiée', en: 'Activity changed' },
  removed: { fr: 'Activité annulée', en: 'Activity cancelled' },
} satisfies Record<string, Bilingual>;

/** The comment stays out: it may name a child or an allergy, and this shows on lock screens. */
function bodyOf({ name, date, startTime, endTime }: Announced): Bilingual {
  return {
    fr: `«\u00a0${name}\u00a0», ${formatIn('fr').day(date)}, de ${startTime} à ${endTime}.`,
    en: `“${name}”, ${formatIn('en').day(date)}, from ${startTime} to ${endTime}.`,
  };
}

async function audienceOf(scope: Scope, versions: Announced[]) {
  const withItsNannies = ({ date, nannyIds }: Announced) =>
    and(eq(assignments.date, date), or(...nannyIds.map((nannyId) => isDayOf(scope, nannyId))));
  const planned = await scope.tx
    .select({ childId: assignments.childId })
    .from(assignments)
    .where(or(...versions.map(withItsNannies)));
  const childIds = planned.map(({ childId }) => childId);
  const nannyIds = versions.flatMap((version) => version.nannyIds);
  return [
    ...(await nannyAccounts(scope, nannyIds)),
    ...(await guardiansOf(scope, childIds, 'with authority')),
  ];
}

/** Tells its nannies, and the guardians of their children that day. A change also tells those it leaves behind. */
export async function announce(
  scope: Scope,
  event: keyof typeof titles,
  activity: Announced,
  before = activity,
): Promise<void> {
  const week = `/activites?week=${mondayOf(activity.date)}`;
  const message = {
    type: 'activity' as const,
    title: titles[event],
    body: bodyOf(activity),
    link: event === 'removed' ? week : `${week}&activity=${activity.id}`,
  };
  const audience = await audienceOf(scope, [before, activity]);
  await notify(
    scope,
    audience.map(({ accountId }) => ({ ...message, accountId })),
  );
}

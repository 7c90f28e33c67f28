import { eq } from 'drizzle-orm';
import { of } from '#contract/elision.ts';
import { barredLike, safetyPath } from '#contract/features/care/safety/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import { notify } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { adminAccounts } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { barredPersons } from './tables.ts';

/* What the admins must hear of at once. It shows on lock screens, so the details stay behind the link. */

async function alertAdmins(
  scope: Scope,
  childId: string,
  link: string,
  wordsFor: (name: string) => Bilingual,
) {
  const { name } = only(
    await scope.tx.select({ name: children.name }).from(children).where(eq(children.id, childId)),
  );
  const message = {
    type: 'report' as const,
    title: { fr: `À vérifier pour ${name}`, en: `To check for ${name}` },
    body: wordsFor(name),
    link,
    tags: [name],
    email: {},
  };
  await notify(
    scope,
    (await adminAccounts(scope)).map(({ accountId }) => ({ ...message, accountId })),
  );
}

export function reportOverride(scope: Scope, childId: string, author: string): Promise<void> {
  return alertAdmins(scope, childId, safetyPath(childId), (name) => ({
    fr: `${author} a inscrit une ligne au registre ${of(name)} malgré un avertissement.`,
    en: `${author} wrote a line in ${name}’s register despite a warning.`,
  }));
}

/** The departure is kept, since it happened: a device without a network may not have known of the bar. */
export async function reportBarredCollector(
  scope: Scope,
  { childId, collectedBy }: { childId: string; collectedBy?: string | null },
): Promise<void> {
  if (!collectedBy) return;
  const barred = await scope.tx.select().from(barredPersons).where(eq(barredPersons.childId, childId));
  if (!barredLike(barred, collectedBy)?.isSame) return;
  await alertAdmins(scope, childId, '/aujourdhui', (name) => ({
    fr: `Le départ ${of(name)} a été noté avec une personne à qui l'enfant ne doit pas être confié.`,
    en: `${name} was recorded as leaving with someone who must not collect them.`,
  }));
}

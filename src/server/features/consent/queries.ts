import { eq } from 'drizzle-orm';
import type { Consent } from '#contract/features/consent/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { photoConsentOf } from '#server/features/children/consent.ts';
import { loadGuardians } from '#server/features/children/guardians.ts';
import { children } from '#server/features/children/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';

export async function jointConsent({ tx }: Scope, childId: string): Promise<boolean | null> {
  const rows = await tx
    .select({ consent: photoConsentOf(childId) })
    .from(children)
    .where(eq(children.id, childId));
  return only(rows).consent;
}

export async function describeConsent(caller: Caller, childId: string): Promise<Consent> {
  const { actor } = caller;
  const joint = await jointConsent(caller, childId);
  const answers = (await loadGuardians(caller, childId))
    .filter(({ parentId, authority }) => authority && (actor.isAdmin || parentId === actor.parentId))
    .map(({ parentId, name, photoConsent, photoConsentAt, isArchived }) => ({
      parentId,
      name,
      consent: photoConsent,
      answeredAt: photoConsentAt?.toISOString() ?? null,
      archived: isArchived,
    }));
  const own = answers.find(({ parentId }) => parentId === actor.parentId);
  return { consent: own ? own.consent : joint, allowed: joint === true, answers };
}

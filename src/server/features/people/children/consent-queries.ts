import { and, eq, isNotNull, sql, isNull } from 'drizzle-orm';
import type { Consent } from '#contract/features/people/children/consent-endpoints.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { rule } from '#server/access/policy.ts';
import { inCenter, type Relationship } from '#server/access/relationships.ts';
import { alphabetically, only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { photoConsentOf } from './consent.ts';
import { loadGuardians } from './guardians.ts';
import { children, guardianships } from './tables.ts';

/** A consent outlasts the child's stay, so the right to withdraw it does too. */
const holdsAuthorityOver: Relationship = ({ actor }, childId) =>
  sql`${childId} in (select r_link.child_id from ${guardianships} r_link join ${children} r_child on r_child.id = r_link.child_id
    where r_link.parent_id = ${actor.parentId} and r_link.authority and not r_link.suspended and r_child.erased_at is null)`;

export const givesConsent = rule({ admin: inCenter, parent: holdsAuthorityOver });

export async function findFormerConsents(caller: Caller) {
  const isHers = and(
    eq(guardianships.childId, children.id),
    sql`${guardianships.parentId} = ${caller.actor.parentId}`,
  );
  return caller.tx
    .select({ id: children.id, name: children.name, consent: guardianships.photoConsent })
    .from(children)
    .innerJoin(guardianships, isHers)
    .where(and(isNotNull(children.archivedAt), holdsAuthorityOver(caller, children.id)))
    .orderBy(alphabetically(children.name));
}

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
    .filter(({ parentId, authority }) => authority && (actor.managesPeople || parentId === actor.parentId))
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

export async function consentTodos({ tx, actor }: Caller): Promise<TodoItem[]> {
  if (!actor.managesPeople) return [];
  const isAsked = sql`exists (select from ${guardianships} asked where asked.child_id = ${children.id} and asked.authority)`;
  const count = await tx.$count(
    children,
    and(isNull(children.archivedAt), isAsked, isNull(photoConsentOf(children.id))),
  );
  return [{ kind: 'unanswered_consents', count, href: '/children?consent=unknown' }];
}

import { weeksFrom } from './fit/demands.ts';
import { tellAdmins } from './mail.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import { linkFirst, notInThatState } from './messages.ts';
import { hasExpired, subscriptionRequired } from '#server/access/plan.ts';
import { findKnownPeople, marksOf } from './queries.ts';
import { eq, sql } from 'drizzle-orm';
import { draftContract, sendingJob, sign } from '#server/features/money/index.ts';
import { changeFamily, holdApplication, setStanding } from './writes.ts';
import {
  addChild,
  addParent,
  adminAccounts,
  changeStay,
  ensureSection,
  findSections,
  loadParents,
  setParentArchived,
} from '#server/features/people/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Refusal } from '#server/platform/refusal.ts';
import {
  type ApplicationRow,
  type ApplyingGuardian,
  type FamilyRow,
  type OfferTerms,
  applications,
} from './tables.ts';

/** The parent that a guardian is, or becomes. */
async function parentOf(scope: Scope, family: FamilyRow, guardian: ApplyingGuardian): Promise<string> {
  const { name, email, phone, knownId } = guardian;
  const [parent] = await loadParents(
    scope.tx,
    sql`${knownId}::uuid in (${parents.id}, ${parents.accountId}) and ${parents.erasedAt} is null`,
  );
  if (parent?.archivedAt) await setParentArchived(scope, parent.id, null);
  if (parent) return parent.id;

  const known = await findKnownPeople(scope);
  const userId = known.find(({ id }) => id === knownId)?.id;
  const marks = marksOf(guardian);
  const isLikely = (person: (typeof known)[number]) =>
    (email && person.email === email) || marksOf(person).filter((mark) => marks.includes(mark)).length > 1;
  if (!userId && known.some(isLikely)) throw linkFirst(name);
  const { address, postalCode, city } = family;
  const home = guardian === family.guardians[0] ? { address, postalCode, city } : {};
  return addParent(scope, { name, phone, ...home, ...(userId ? { userId } : { email }) });
}

/** Makes the child, the guardians, the placements and the contract, which is then sent to be signed. */
export async function enrol(scope: Scope, id: string): Promise<void> {
  const { application, family } = await holdApplication(scope, id);
  const { status, offer, childName, birthDate } = application;
  if (status === 'accepted') return;
  if (!offer || offer.until < scope.today) throw notInThatState(childName);

  const guardians = [];
  for (const guardian of family.guardians)
    guardians.push({ ...guardian, knownId: await parentOf(scope, family, guardian) });
  await changeFamily(scope, family.id, { guardians });
  const parentIds = [...new Set(guardians.map(({ knownId }) => knownId))];
  const childId = await addChild(scope, {
    name: childName,
    birthDate,
    guardians: parentIds.map((parentId) => ({ parentId })),
  });

  const firstDay = offer.from > scope.today ? offer.from : scope.today;
  await changeStay(scope, childId, { entryDate: firstDay });
  const standing = await findSections(scope);
  const placements = offer.placements.filter(({ sectionId }) =>
    standing.some((section) => section.id === sectionId),
  );
  for (const { from, sectionId } of placements)
    await ensureSection(scope, childId, sectionId, from > firstDay ? from : firstDay);

  const { tariff, hourlyRate, until: lastDay } = offer;
  const draft = await draftContract(scope, {
    childId,
    firstDay,
    lastDay,
    tariff,
    hourlyRate,
    weeks: weeksFrom(offer, firstDay),
  });
  const contractId = await sign(scope, { ...draft, isQuiet: true });
  await scope.enqueue(sendingJob, { id: contractId, accountId: only(await adminAccounts(scope)).accountId });
  await setStanding(scope, application, 'accepted', { childId, offer: { ...offer, isAgreed: false } });
}

/** A family's yes is kept whatever stands in the way, such as the plan's limit: the admins are told of that, and the family is not. */
export async function acceptForFamily(
  scope: Scope,
  application: ApplicationRow & { offer: OfferTerms },
): Promise<void> {
  const { tx } = scope;
  await tx.execute(sql`savepoint enrolment`);
  try {
    if (hasExpired(scope)) throw subscriptionRequired({ isAdmin: false });
    await enrol(scope, application.id);
    await tellAdmins(scope, application, 'accepted');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tx.execute(sql`rollback to savepoint enrolment`);
    await tx
      .update(applications)
      .set({ offer: { ...application.offer, isAgreed: true } })
      .where(eq(applications.id, application.id));
    await tellAdmins(scope, application, 'agreed');
  }
}

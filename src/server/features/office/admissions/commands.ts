import { isPending, pendingStatuses } from '#contract/features/office/admissions/rules.ts';
import { suggestCandidates } from './candidates.ts';
import { only } from '#server/platform/db/sql.ts';
import { mailFamily, tellAdmins } from './mail.ts';
import { loadAdmissionSettings } from './settings.ts';
import { isDecentHour } from '#server/features/money/index.ts';
import { hasExpired } from '#server/access/plan.ts';
import { invalid, notFound } from '#server/platform/refusal.ts';
import { findKnownPeople } from './queries.ts';
import { describeSection } from '#server/features/people/index.ts';
import {
  changeFamily,
  dropApplications,
  holdApplication,
  insertApplications,
  insertFamily,
  setStanding,
  asksTheSame,
  putOnList,
} from './writes.ts';
import { askingOf, checkedGuardians, checkedWish } from './wishes.ts';
import type * as api from '#contract/features/office/admissions/endpoints.ts';
import { and, eq, inArray, lt, lte, sql, ne } from 'drizzle-orm';
import { admissionDecisions, applications, applyingFamilies } from './tables.ts';
import { addMonthsToDay } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Language } from '#contract/language.ts';
import type { Input } from '#contract/endpoint.ts';
import { faults, notInThatState, takeBackFirst } from './messages.ts';
type AdminInput = Omit<Input<typeof api.updateApplication>, 'id' | 'was'>;

/** Sorts what an admin sent into the request's own settings and its family's. */
async function sortOut(scope: Scope, input: AdminInput) {
  const { sectionId, priority, requestedOn, notes } = input;
  const { address, postalCode, city, isSingleParent, comesTogether, comment } = input;
  if (sectionId) await describeSection(scope, sectionId, 'sectionId');
  if (requestedOn && requestedOn > scope.today) throw invalid({ requestedOn: faults.future });
  const guardians = input.guardians && checkedGuardians(input.guardians);
  const known = await findKnownPeople(scope);
  for (const [index, { knownId }] of (guardians ?? []).entries())
    if (knownId && known.every(({ id }) => id !== knownId)) throw notFound(`guardians.${index}.knownId`);
  return {
    own: { sectionId, priority, requestedOn, notes },
    shared: { guardians, address, postalCode, city, isSingleParent, comesTogether, comment },
  };
}

export async function addRequest(
  scope: Scope,
  input: Input<typeof api.addApplication>,
  language: Language,
): Promise<string> {
  const wish = checkedWish(scope, input);
  const { own, shared } = await sortOut(scope, input);
  const family = input.siblingOf
    ? await changeFamily(scope, (await holdApplication(scope, input.siblingOf)).family.id, shared)
    : await insertFamily(scope, { ...shared, guardians: shared.guardians ?? [], language });
  return only(await insertApplications(scope, [{ ...wish, ...own, familyId: family.id, status: 'waiting' }]))
    .id;
}

export async function changeRequest(
  scope: Scope,
  { id, ...input }: AdminInput & { id: string },
): Promise<void> {
  const { application, family } = await holdApplication(scope, id);
  const { own, shared } = await sortOut(scope, input);
  const wish = checkedWish(scope, { ...askingOf(application), ...input });
  if (application.status === 'offered' && !asksTheSame(application, { ...wish, ...own }))
    throw takeBackFirst();
  await scope.tx
    .update(applications)
    .set({ ...wish, ...own })
    .where(eq(applications.id, id));
  await changeFamily(scope, family.id, shared);
}

export async function setStatus(
  scope: Scope,
  { id, status }: Input<typeof api.setApplicationStatus>,
): Promise<void> {
  const { application, family } = await holdApplication(scope, id);
  if (application.status === 'accepted') throw notInThatState(application.childName);
  if (status === 'waiting') await changeFamily(scope, family.id, { confirmedOn: scope.today });
  if (application.status === status) return;
  if (status === 'waiting') await putOnList(scope, application, family);
  else
    await setStanding(scope, application, status, status === 'declined' ? { declineCause: 'by_center' } : {});
  if (application.offer && status !== 'waiting') await suggestCandidates(scope, application.offer);
  if (status === 'declined' || application.offer) await mailFamily(scope, family, 'changed');
}

export async function setPin(scope: Scope, { id, pin }: Input<typeof api.pinApplication>): Promise<void> {
  await holdApplication(scope, id);
  await scope.tx.update(applications).set({ pin }).where(eq(applications.id, id));
}

/** A second decision of the same sitting corrects the first. */
export async function decide(
  scope: Scope,
  { id, outcome, note = null, date = scope.today }: Input<typeof api.recordDecision>,
): Promise<void> {
  const { application, family } = await holdApplication(scope, id);
  const { status, declineCause, childName, pin } = application;
  if (date > scope.today) throw invalid({ date: faults.future });
  if (!isPending(status) && declineCause !== 'by_center') throw notInThatState(childName);
  const { centerId, applicationId } = admissionDecisions;
  await scope.tx
    .insert(admissionDecisions)
    .values({ applicationId: id, date, outcome, note })
    .onConflictDoUpdate({
      target: [centerId, applicationId, admissionDecisions.date],
      set: { outcome, note },
    });
  if (outcome === 'refuse') return setStatus(scope, { id, status: 'declined' });
  const unpinned = pin === 'pinned' ? null : pin;
  await putOnList(scope, application, family, { pin: outcome === 'place' ? 'pinned' : unpinned });
}

export async function removeRequest(scope: Scope, { id }: { id: string }): Promise<void> {
  const { status, offer } = (await holdApplication(scope, id)).application;
  await dropApplications(scope, eq(applications.id, id));
  if (status === 'offered' && offer) await suggestCandidates(scope, offer);
}

/** An offer holds through its last day. */
async function lapseOffers(scope: Scope): Promise<void> {
  const isOver = sql`(${applications.offer}->>'deadline')::date < ${scope.today} and not (${applications.offer}->>'isAgreed')::boolean`;
  const overdue = await scope.tx
    .select()
    .from(applications)
    .where(and(eq(applications.status, 'offered'), isOver));
  for (const { id } of overdue) {
    const { application, family } = await holdApplication(scope, id);
    if (application.status !== 'offered' || !application.offer || application.offer.deadline >= scope.today)
      continue;
    await setStanding(scope, application, 'declined', { declineCause: 'lapsed' });
    await suggestCandidates(scope, application.offer);
    await tellAdmins(scope, application, 'lapsed');
    await mailFamily(scope, family, 'changed');
  }
}

/** Ends what is out of date, erases what ended without a place a year ago, and asks families whether they are still waiting. */
export async function tendRequests(scope: Scope): Promise<void> {
  const { tx, today, now, center } = scope;
  if ((await tx.$count(applications)) === 0) return;
  await dropApplications(
    scope,
    and(ne(applications.status, 'accepted'), lte(applications.endedOn, addMonthsToDay(today, -12))),
  );
  await lapseOffers(scope);
  const expired = await tx
    .select()
    .from(applications)
    .where(and(inArray(applications.status, pendingStatuses), lt(applications.lastDay, today)));
  for (const application of expired)
    await setStanding(scope, application, 'declined', { declineCause: 'expired' });

  if (hasExpired(scope) || !isDecentHour(now, center.timeZone)) return;
  const since = addMonthsToDay(today, -(await loadAdmissionSettings(scope)).confirmMonths);
  const due = await tx
    .update(applyingFamilies)
    .set({ askedOn: today })
    .where(sql`greatest(${applyingFamilies.confirmedOn}, ${applyingFamilies.askedOn}) <= ${since}
      and ${applyingFamilies.id} in (select family_id from ${applications} where status = 'waiting')`)
    .returning();
  for (const family of due) await mailFamily(scope, family, 'check');
}

import { isDeepStrictEqual } from 'node:util';
import { takePlacesTurn } from '#server/features/planning/index.ts';
import { suggestCandidates } from './candidates.ts';
import { statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { only } from '#server/platform/db/sql.ts';
import { mailFamily, tellAdmins } from './mail.ts';
import { loadOpening } from '#server/features/identity/index.ts';
import { loadAdmissionSettings } from './settings.ts';
import { isLive } from '#contract/features/office/admissions/rules.ts';
import { hashToken, readToken } from '#server/platform/tokens.ts';
import { hasExpired } from '#server/access/plan.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import { eq } from 'drizzle-orm';
import { checkedGuardians, checkedWish, presentWish } from './wishes.ts';
import { changeFamily, insertApplications, insertFamily, setStanding, asksTheSame } from './writes.ts';
import { acceptForFamily } from './enrolment.ts';
import { type Scope, inCenter } from '#server/platform/scope.ts';
import { OwnRequest, RequestForm } from '#contract/features/office/admissions/family-endpoints.ts';
import { type Limit, countAttempt } from '#server/platform/http/rate-limits.ts';
import type { Input } from '#contract/endpoint.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import { type ApplyingGuardian, type FamilyRow, applications, applyingFamilies } from './tables.ts';
import {
  faults,
  changedMeanwhile,
  formClosed,
  notInThatState,
  offerStands,
  unknownLink,
} from './messages.ts';
import type * as api from '#contract/features/office/admissions/family-endpoints.ts';

/* The public form and the private link. They tell nothing of anyone else, not even whether an address is known. */

const fromAnAddress: Limit = { name: 'application', max: 10, minutes: 60 };
const toACenter: Limit = { name: 'applications', max: 200, minutes: 24 * 60 };

async function describeForm(scope: Scope): Promise<RequestForm> {
  const { intro, questions, points } = await loadAdmissionSettings(scope);
  const { center, today } = scope;
  const openingHours = statedHoursOn(await loadOpening(scope.tx), today);
  return {
    centerName: center.name,
    today,
    intro,
    questions,
    openingHours,
    asksSingleParent: points.singleParent > 0,
    asksDisability: points.disability > 0,
  };
}

async function inOpenCenter<T>(
  exchange: Exchange,
  centerId: string,
  work: (scope: Scope) => Promise<T>,
): Promise<T> {
  const answer = await inCenter(exchange.services, centerId, async (scope) => {
    const isOpen =
      (await loadAdmissionSettings(scope)).isOpen &&
      !hasExpired(scope) &&
      (!scope.center.isDemo || exchange.offersDemo);
    return isOpen ? work(scope) : undefined;
  });
  if (!answer) throw formClosed();
  return answer;
}

export const showForm = (exchange: Exchange, { id }: { id: string }) =>
  inOpenCenter(exchange, id, describeForm);

type Typed = Omit<Input<typeof api.sendRequest>, 'id' | 'requestId'>;

async function checkedRequest(
  scope: Scope,
  { children: wishes, guardians: given, answers: typed, ...home }: Typed,
) {
  const { questions } = await loadAdmissionSettings(scope);
  const opening = await loadOpening(scope.tx);
  const guardians = checkedGuardians(given);
  if (!guardians[0]?.email && !guardians[0]?.phone) throw invalid({ 'guardians.0.email': faults.noContact });
  const answers = questions.flatMap(({ label, isRequired }, index) => {
    const answer = typed.find(({ question }) => question === label)?.answer;
    if (isRequired && !answer) throw invalid({ [`answers.${index}`]: requiredField });
    return answer ? [{ question: label, answer }] : [];
  });
  const checked = wishes.map((wish, index) => {
    const columns = checkedWish(scope, wish, `children.${index}.`, statedHoursOn(opening, wish.from));
    if (columns.lastDay < scope.today) throw invalid({ [`children.${index}.until`]: faults.past });
    return columns;
  });
  return { wishes: checked, family: { ...home, guardians, answers } };
}

export async function receiveRequest(
  exchange: Exchange,
  { id, requestId, ...typed }: Input<typeof api.sendRequest>,
) {
  const { services, address, language } = exchange;
  // A slip in the form is not counted.
  await inOpenCenter(exchange, id, (scope) => checkedRequest(scope, typed));
  await countAttempt(services, fromAnAddress, address);
  await countAttempt(services, toACenter, id);
  return inOpenCenter(exchange, id, async (scope) => {
    await takePlacesTurn(scope);
    const requestHash = requestId && hashToken(requestId);
    const [earlier] = requestHash
      ? await scope.tx.select().from(applyingFamilies).where(eq(applyingFamilies.requestHash, requestHash))
      : [];
    if (earlier) return { token: earlier.token, wasSentBefore: true };

    const { wishes, family: shared } = await checkedRequest(scope, typed);
    const family = await insertFamily(scope, { ...shared, language, requestHash });
    const added = await insertApplications(
      scope,
      wishes.map((wish) => ({ ...wish, familyId: family.id, status: 'received' })),
    );
    await recordAudit(scope, { action: 'application.receive', accountId: null, subjectId: only(added).id });
    await mailFamily(scope, family, 'received');
    return { token: family.token, wasSentBefore: false };
  });
}

const requestsOf = ({ tx }: Scope, { id }: FamilyRow) =>
  tx.select().from(applications).where(eq(applications.familyId, id)).orderBy(applications.number);

/** Runs `work` on a link's request, then gives it as it stands. */
export async function byLink(
  exchange: Exchange,
  token: string,
  work?: (scope: Scope, family: FamilyRow) => Promise<void>,
): Promise<OwnRequest> {
  const centerId = readToken(token)?.centerId;
  const answer =
    centerId &&
    (await inCenter(exchange.services, centerId, async (scope) => {
      const read = async () =>
        (await scope.tx.select().from(applyingFamilies).where(eq(applyingFamilies.token, token)))[0];
      if (work) await takePlacesTurn(scope);
      const before = await read();
      if (!before || (scope.center.isDemo && !exchange.offersDemo)) return undefined;
      await work?.(scope, before);
      const family = found(await read());
      return {
        ...family,
        form: await describeForm(scope),
        children: (await requestsOf(scope, family)).map(presentWish),
      };
    }));
  if (!answer) throw unknownLink();
  return answer;
}

export async function changeOwn(
  scope: Scope,
  family: FamilyRow,
  { token: _token, version, ...typed }: Input<typeof api.changeOwnRequest>,
): Promise<void> {
  const theirs = await requestsOf(scope, family);
  if (version !== family.version) throw changedMeanwhile();
  if (theirs.some(({ status }) => status === 'offered')) throw offerStands();
  const { wishes, family: shared } = await checkedRequest(scope, typed);
  for (const [index, wish] of wishes.entries()) {
    const application = found(
      theirs.find(({ id }) => id === typed.children[index]?.id),
      `children.${index}.id`,
    );
    if (!isLive(application.status)) throw notInThatState(application.childName);
    const isSameRequest = asksTheSame(application, wish) && wish.birthDate === application.birthDate;
    const pin = application.pin === 'pinned' && !isSameRequest ? null : application.pin;
    await scope.tx
      .update(applications)
      .set({ ...wish, pin })
      .where(eq(applications.id, application.id));
  }
  const linkOf = ({ name, email }: ApplyingGuardian) =>
    family.guardians.find((it) => it.name === name && it.email === email)?.knownId ?? null;
  const isSameHousehold = shared.guardians.every((guardian) =>
    family.guardians.some(({ email }) => email === guardian.email),
  );
  const guardians = shared.guardians.map((guardian) => ({
    ...guardian,
    knownId: isSameHousehold ? linkOf(guardian) : null,
  }));
  const earlier = family.answers.filter(({ question }) =>
    typed.answers.every((it) => it.question !== question),
  );
  const changed = await changeFamily(scope, family.id, {
    ...shared,
    guardians,
    answers: [
      ...earlier,
      ...shared.answers.filter((it) => earlier.every(({ question }) => question !== it.question)),
    ],
    confirmedOn: scope.today,
  });
  // What was changed may give points, or name someone else: the centre looks at it again.
  const now = await requestsOf(scope, family);
  const isSameFamily = isDeepStrictEqual({ ...changed, version, confirmedOn: family.confirmedOn }, family);
  if (!isSameFamily || !isDeepStrictEqual(now, theirs))
    for (const application of now.filter(({ status }) => isLive(status)))
      await setStanding(scope, application, 'received');
  await recordAudit(scope, { action: 'application.update', accountId: null, subjectId: only(theirs).id });
}

export async function answerOwn(
  scope: Scope,
  family: FamilyRow,
  { id, version, answer }: Input<typeof api.answerForChild>,
): Promise<void> {
  const application = found((await requestsOf(scope, family)).find((it) => it.id === id));
  const { status, offer, declineCause, childName } = application;
  const isDone = {
    confirm: false,
    withdraw: status === 'withdrawn',
    accept: status === 'accepted' || offer?.isAgreed,
    decline: declineCause === 'by_family',
  };
  if (isDone[answer]) return;
  const isOffered =
    status === 'offered' && offer !== null && (offer.isAgreed || offer.deadline >= scope.today);
  const isPossible = answer === 'accept' || answer === 'decline' ? isOffered : isLive(status);
  if (!isPossible) throw notInThatState(childName);
  if (answer !== 'confirm' && version !== family.version) throw changedMeanwhile();

  if (answer === 'confirm') await changeFamily(scope, family.id, { confirmedOn: scope.today });
  else if (answer === 'accept') await acceptForFamily(scope, { ...application, offer: found(offer) });
  else {
    if (answer === 'decline')
      await setStanding(scope, application, 'declined', { declineCause: 'by_family' });
    else await setStanding(scope, application, 'withdrawn');
    if (offer) {
      await suggestCandidates(scope, offer);
      await tellAdmins(scope, application, 'declined');
    }
  }
  await recordAudit(scope, { action: 'application.answer', accountId: null, subjectId: id });
}

import { isPending, pendingStatuses, usualOfferPeriod } from '#contract/features/office/admissions/rules.ts';
import { reviewCandidates } from './candidates.ts';
import { reservePlaces } from '#server/access/plan-limits.ts';
import { and, eq, inArray } from 'drizzle-orm';
import { sectionIdsAlong } from './proposal.ts';
import { rehearse } from '#server/platform/db/rehearsal.ts';
import { only } from '#server/platform/db/sql.ts';
import { mailFamily } from './mail.ts';
import { loadAdmissionSettings } from './settings.ts';
import { invalid } from '#server/platform/refusal.ts';
import { holdPlaces, loadBothPlans } from '#server/features/planning/index.ts';
import { holdApplication, setStanding } from './writes.ts';
import { groupsOf } from '#contract/lists.ts';
import { enrol } from './enrolment.ts';
import { askingOf, checkPeriodOfPlaces, checkedWish } from './wishes.ts';
import type * as api from '#contract/features/office/admissions/endpoints.ts';
import { addDays } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Room } from './fit/room.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Asking, type Way, optionsOf, weeksFrom, windowOf, type Period } from './fit/demands.ts';
import { type ApplicationRow, type OfferTerms, applications } from './tables.ts';
import { faults, cannotPlace, noRoomFor, notInThatState, siblingLeftOut } from './messages.ts';
type Offering = Input<typeof api.makeOffers>;

function askedIn(
  scope: Scope,
  application: ApplicationRow,
  wanted: Offering['offers'][number],
  at: string,
): Asking {
  const asked = askingOf(application);
  const { from, until: usualEnd } = usualOfferPeriod(asked, scope.today, wanted.from);
  const until = wanted.until ?? usualEnd;
  checkPeriodOfPlaces(scope, { from, until }, at);
  const hours = wanted.weeks ? { weeks: wanted.weeks, daysAWeek: null } : { weeks: weeksFrom(asked, from) };
  const { weeks } = checkedWish(scope, { ...asked, ...hours, from, until }, at);
  return { ...asked, ...hours, weeks, from, until };
}

function placementsAlong({ from, path }: Way): OfferTerms['placements'] {
  return path.flatMap(({ date, sectionId }, index) =>
    sectionId && sectionId !== path[index - 1]?.sectionId
      ? [{ from: index === 0 ? from : date, sectionId }]
      : [],
  );
}

async function refuseSiblingLeftOut({ tx }: Scope, familyId: string, offered: Period): Promise<void> {
  const unplaced = await tx
    .select()
    .from(applications)
    .where(and(eq(applications.familyId, familyId), inArray(applications.status, pendingStatuses)));
  const sibling = unplaced.find((it) => windowOf(askingOf(it), offered));
  if (sibling) throw siblingLeftOut(sibling.childName);
}

export async function offerPlaces(
  scope: Scope,
  { offers, insist, assumesRenewals = true, ...input }: Offering,
): Promise<void> {
  const { today, center } = scope;
  const deadline = input.deadline ?? addDays(today, (await loadAdmissionSettings(scope)).offerDays);
  if (deadline < today) throw invalid({ deadline: faults.past });
  const tariff = input.tariff ?? center.billsBy ?? 'per_day';
  const terms = {
    deadline,
    tariff,
    hourlyRate: tariff === 'per_day' ? null : (input.hourlyRate ?? null),
    isAgreed: false,
  };

  const wishes = [];
  for (const [index, wanted] of offers.entries()) {
    const held = await holdApplication(scope, wanted.id);
    wishes.push({ ...held, wanted, asking: askedIn(scope, held.application, wanted, `offers.${index}.`) });
  }
  const days = wishes.flatMap(({ asking }) => [asking.from, asking.until]).toSorted();
  const plans = await loadBothPlans(scope, only(days.slice(-1)), only(days));
  const plan = assumesRenewals ? plans.renewed : plans.signed;
  const room = new Room(plan);

  for (const { wanted, asking } of wishes) {
    const { application } = await holdApplication(scope, wanted.id);
    const { status, childName } = application;
    if (!isPending(status)) throw notInThatState(childName);
    const ways = optionsOf(plan, asking, asking);
    if (typeof ways === 'string') throw cannotPlace(childName, ways);
    const isProposed = (way: Way) => Number(sectionIdsAlong(way).join() === wanted.sectionIds?.join());
    const way =
      ways.toSorted((a, b) => isProposed(b) - isProposed(a)).find((it) => room.fits(it)) ??
      (insist ? ways[0] : undefined);
    if (!way) throw noRoomFor(childName);
    room.take(way);
    const { from, until, weeks } = way;
    await setStanding(scope, application, 'offered', {
      offer: { ...terms, from, until, weeks, placements: placementsAlong(way) },
    });
    await holdPlaces(scope, application, way.demands);
  }

  // Whatever would stop the enrolment is the director's to hear of now, and not the family's later.
  await reservePlaces(
    scope,
    'children',
    await scope.tx.$count(applications, eq(applications.status, 'offered')),
  );
  for (const theirs of groupsOf(wishes, (wish) => wish.family.id)) {
    const [{ family, asking }] = theirs;
    if (family.comesTogether && !insist) await refuseSiblingLeftOut(scope, family.id, asking);
    await rehearse(scope.tx, async () => {
      for (const { application } of theirs) await enrol(scope, application.id);
    });
    await mailFamily(scope, family, 'offered');
  }
  await reviewCandidates(
    scope,
    wishes.map(({ asking }) => asking),
  );
}

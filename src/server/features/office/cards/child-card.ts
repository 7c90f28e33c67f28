import { firstDayOf, monthOf, type Day, type Month } from '#contract/days.ts';
import type { Child, Guardian } from '#contract/features/people/children/endpoints.ts';
import { statusOn } from '#contract/features/people/children/rules.ts';
import { ageAndGroup } from '#contract/features/people/children/rules.ts';
import { shareOf, sharesIn } from '#contract/features/people/children/shares.ts';
import { prescriptionUrl } from '#contract/features/people/prescriptions/rules.ts';
import { toEuros } from '#contract/money.ts';
import { initialsOf } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Charge } from '#server/features/money/index.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { presentBilling } from './child-billing.ts';
import type { ChildRow, GuardianRow } from './child-queries.ts';

/* What each kind of caller is told of a child. */

/** A nanny who is one of the child's guardians learns no more of the others than any parent does. */
function seesFamily({ actor }: Caller, child: ChildRow): boolean {
  return actor.managesPeople || (child.editable && !child.isFamily);
}

function presentGuardian(caller: Caller, child: ChildRow, guardian: GuardianRow): Guardian {
  const { actor, today } = caller;
  const { parentId, name, email, phone, authority } = guardian;
  if (actor.managesPeople || parentId === actor.parentId) {
    return {
      parentId,
      name,
      email,
      phone,
      authority,
      share: shareOf(sharesIn(child.shares, monthOf(today)), parentId),
      suspended: guardian.suspended || undefined,
      archived: guardian.archived || undefined,
      photoConsent: guardian.photoConsent ?? undefined,
    };
  }
  return seesFamily(caller, child) ? { parentId, name, email, phone, authority } : { parentId, name };
}

function comingShares({ shares }: ChildRow, thisMonth: Month): Child['nextShares'] {
  const [from] = shares
    .map((row) => row.fromMonth)
    .filter((month) => month > thisMonth)
    .toSorted();
  return from && { from, shares: sharesIn(shares, from) };
}

function presentOutline(child: ChildRow, today: Day, isOpen: boolean) {
  const { id, name, childNannies, editable } = child;
  return {
    id,
    name,
    initials: initialsOf(name),
    present: child.hasArrived ?? (isOpen && child.isPlanned),
    status: child.archivedAt ? ('gone' as const) : statusOn(child, today),
    entryDate: child.entryDate ?? undefined,
    exitDate: child.exitDate ?? undefined,
    section: child.section ?? undefined,
    childNannies,
    editable,
    hasContract: child.hasContract || undefined,
    nannyIds: childNannies.map((nanny) => nanny.id),
  };
}

function presentFile(caller: Caller, child: ChildRow, charges: Charge[], monthStart: Date) {
  const { actor, today } = caller;
  const { id, sexe, birthDate, allergies, photoConsent, cotisation } = child;
  const { age, group } = ageAndGroup(child, today);
  const guardians = child.guardians
    .filter((guardian) => actor.managesPeople || !guardian.archived)
    .map((guardian) => presentGuardian(caller, child, guardian));
  const active = guardians.filter((guardian) => !guardian.archived);
  const contact = seesFamily(caller, child)
    ? active[0]
    : active.find((guardian) => guardian.parentId === actor.parentId);
  return {
    age,
    group,
    sexe,
    birthDate,
    allergies,
    photoConsent,
    hasAuthority: child.hasAuthority || undefined,
    prescriptionUrl: child.prescriptionFileId && prescriptionUrl(id, child.prescriptionFileId),
    guardians,
    parentId: contact?.parentId ?? null,
    parentName: contact?.name ?? null,
    parentContact: contact?.phone ?? null,
    parentMail: contact?.email ?? null,
    parents: active.map((guardian) => ({ id: guardian.parentId, name: guardian.name })),
    nextShares: actor.managesPeople ? comingShares(child, monthOf(today)) : undefined,
    newThisMonth: child.createdAt >= monthStart,
    cotisationPaidUntil: cotisation?.validUntil ?? null,
    cotisationAmount: toEuros(cotisation?.amount ?? child.usualCotisation),
    billing: presentBilling(caller, child, monthOf(today), charges),
  };
}

/** `isOpen` tells whether the centre is open today. */
export function childPresenter(caller: Caller, isOpen: boolean) {
  const monthStart = startOfDay(firstDayOf(monthOf(caller.today)), caller.center.timeZone);
  return (child: ChildRow, charges: Charge[]): Child => {
    const outline = presentOutline(child, caller.today, isOpen);
    if (child.seesFile) return Object.assign(outline, presentFile(caller, child, charges, monthStart));
    // Whoever keeps the accounts needs to know who pays, and nothing more.
    const payers =
      caller.actor.managesMoney &&
      child.guardians.map(({ parentId, name, archived }) => ({
        parentId,
        name,
        archived: archived || undefined,
      }));
    return payers ? { ...outline, guardians: payers } : outline;
  };
}

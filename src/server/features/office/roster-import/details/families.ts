import { toCents } from '#contract/money.ts';
import * as say from './sayings.ts';
import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { maskedIban } from '#contract/features/identity/centers/rules.ts';
import { mandates } from '#server/features/money/debits/tables.ts';
import { households } from '#server/features/money/psu/tables.ts';
import { groupsOf } from '#contract/lists.ts';
import { factsOf, wordFamily } from './wording.ts';
import { desc, eq } from 'drizzle-orm';
import {
  declare,
  describeDeposit,
  describeOpeningBalance,
  enterMandate,
  findClaimant,
  loadAccount,
  setClaimant,
  setOpeningBalance,
} from '#server/features/money/index.ts';
import { type Subject, Work, type ChildLine } from './work.ts';
import { type Household, monthlyOf } from '#contract/features/money/psu/rules.ts';
import { Findings, type Place } from '../findings.ts';
import { type FamilyField, familyFields } from '#contract/features/office/roster-import/columns.ts';
import type { Family } from '../reading/details.ts';
import type { Day } from '#contract/days.ts';

/* A family's resources, CAF file, balance and mandate. */

type Said = ChildLine['guardians'][number];

interface Payer extends Subject {
  /** The other guardians that their children have here, of whom the file gives no such figure. */
  silentOn: (field: FamilyField) => Said['partners'];
  family: Partial<Family>;
  placeOf: (field: FamilyField) => Place;
}

/** What siblings repeat counts once, and what they contradict is a problem. */
function mergeFamilies(lines: Said[][], findings: Findings): Payer[] {
  return groupsOf(
    lines.flat().filter(({ mention }) => mention.family),
    ({ id }) => id,
  ).map((all) => {
    const firstWith = (field: FamilyField) =>
      all.find(({ mention }) => mention.family?.[field] !== undefined);
    const placeOf = (field: FamilyField) => (firstWith(field) ?? all[0]).mention.placeOf?.(field) ?? {};
    const family: Partial<Family> = Object.fromEntries(
      familyFields.map((field) => [field, firstWith(field)?.mention.family?.[field]]),
    );
    for (const field of familyFields) {
      for (const { mention, name } of all) {
        const value = mention.family?.[field];
        if (value !== undefined && value !== family[field])
          findings.problem(
            mention.placeOf?.(field) ?? {},
            say.siblingsDiffer(name, placeOf(field).line ?? 0),
          );
      }
    }
    const silentOn = (field: FamilyField) =>
      all
        .flatMap(({ partners }) => partners)
        .filter(
          ({ id }) => !lines.flat().some((it) => it.id === id && it.mention.family?.[field] !== undefined),
        );
    return { ...all[0], family, placeOf, silentOn };
  });
}

/** Siblings whose parents are in opposite orders would each give the family's amount to their first. */
function refuseDoubles(payers: Payer[], lines: Said[][], findings: Findings): void {
  for (const field of ['balance', 'deposit'] as const) {
    const owing = payers.filter(({ family }) => family[field]);
    for (const { id, family, placeOf } of owing) {
      const partners = lines.filter((line) => line.some((it) => it.id === id)).flat();
      const lineOf = (payer: Pick<Payer, 'placeOf'>) => payer.placeOf(field).line ?? 0;
      const twin = owing.find(
        (other) =>
          other.family[field] === family[field] &&
          lineOf(other) < lineOf({ placeOf }) &&
          partners.some((it) => it.id === other.id),
      );
      if (twin) findings.problem(placeOf(field), say.familyTwice(lineOf(twin)));
    }
  }
}

/* Beyond these, a month's income was probably typed as a year's, or the reverse. */
const lowMonthlyIncome = 500_00;
const highMonthlyIncome = 15_000_00;

/** `from` are the days on which a first declaration starts. */
async function writeHousehold(work: Work, payer: Payer, from: Day[]): Promise<void> {
  const { caller, findings } = work;
  const { yearlyResources, dependants, disabledDependants = 0 } = payer.family;
  const twelfth = yearlyResources && monthlyOf(yearlyResources);
  const monthlyResources = twelfth === undefined ? payer.family.monthlyResources : twelfth;
  if (monthlyResources === undefined) return;
  const place = payer.placeOf(twelfth === undefined ? 'monthlyResources' : 'yearlyResources');
  const stated = payer.family.monthlyResources ?? monthlyResources;
  const differByAEuro = Math.abs((stated ?? 0) - (monthlyResources ?? 0)) >= 100;
  if (differByAEuro) return findings.problem(place, say.incomesDiffer);
  if (dependants === undefined) return findings.problem(payer.placeOf('dependants'), say.noDependants);
  const mayBeMixedUp = twelfth ? twelfth < lowMonthlyIncome : (monthlyResources ?? 0) > highMonthlyIncome;
  if (mayBeMixedUp) findings.warn(place, say.oddIncome);

  const worded = (it: Household) => {
    const words = wordFamily(
      {
        monthlyResources: it.monthlyResources,
        dependants: it.children,
        disabledDependants: it.disabledChildren || undefined,
      },
      caller.language,
    );
    return [
      words.monthlyResources,
      ...factsOf({ ...words, monthlyResources: undefined }, caller.language).map(
        ({ label, value }) => `${label} ${value}`,
      ),
    ].join(' · ');
  };
  const declared = await caller.tx
    .select()
    .from(households)
    .where(eq(households.parentId, payer.id))
    .orderBy(households.fromDay);
  const current = declared.findLast(({ fromDay }) => fromDay <= caller.today) ?? declared[0];
  const household = { monthlyResources, children: dependants, disabledChildren: disabledDependants };
  await work.step(payer, {
    place,
    field: 'monthlyResources',
    from: current && worded(current),
    to: worded(household),
    async write() {
      for (const day of from)
        await declare(caller, { parentId: payer.id, from: day, yearlyResources, ...household });
    },
  });
}

async function writeClaimant(work: Work, payer: Payer): Promise<void> {
  const { caller } = work;
  if (!payer.family.cafNumber && !payer.family.scheme) return;
  const { cafNumber, scheme } = await findClaimant(caller, payer);
  const from = wordFamily(
    { cafNumber: cafNumber ?? undefined, scheme: scheme ?? undefined },
    caller.language,
  );
  const to = wordFamily(payer.family, caller.language);
  for (const field of ['cafNumber', 'scheme'] as const)
    await work.step(payer, {
      place: payer.placeOf(field),
      field,
      from: from[field],
      to: to[field],
      write: () => setClaimant(caller, { id: payer.id, [field]: payer.family[field] }),
    });
}

/** Once an account has entries here, a file's figure is today's, as in an export, and no longer the opening one. */
async function writeOpening(work: Work, payer: Payer): Promise<void> {
  const { caller } = work;
  const { id, family } = payer;
  if (family.balance === undefined && family.deposit === undefined) return;
  const opening = await describeOpeningBalance(caller, id);
  const account = await loadAccount(caller.tx, id);
  const { held, moves } = await describeDeposit(caller, id);
  const standings = {
    balance: {
      opening: toCents(opening.amount),
      today: account.balance,
      hasBegun: account.payments.length > 0 || account.invoiced.some(({ month }) => month !== openingMonth),
    },
    deposit: {
      opening: toCents(opening.deposit),
      today: toCents(held),
      hasBegun: moves.length > (opening.deposit > 0 ? 1 : 0),
    },
  };
  for (const field of ['balance', 'deposit'] as const) {
    const given = family[field];
    const standing = standings[field];
    if (given === undefined || given === standing.opening || given === standing.today) continue;
    if (standing.hasBegun) {
      work.findings.warn(payer.placeOf(field), say.accountBegun(payer.name));
      continue;
    }
    const isFirstAmount = given !== 0 && standing.opening === 0;
    for (const partner of isFirstAmount ? payer.silentOn(field) : []) {
      const theirs = await describeOpeningBalance(caller, partner.id);
      if (theirs[field === 'balance' ? 'amount' : field] !== 0)
        work.findings.problem(payer.placeOf(field), say.heldByPartner(partner.name));
    }
    await work.step(payer, {
      place: payer.placeOf(field),
      field,
      replaces: true,
      from: wordFamily({ [field]: standing.opening || undefined }, caller.language)[field],
      to: wordFamily(family, caller.language)[field],
      write: () =>
        setOpeningBalance(caller, field === 'balance' ? { id, amount: given } : { id, deposit: given }),
    });
  }
}

/** An old file must not bring back a mandate that was revoked. */
async function writeMandate(work: Work, payer: Payer): Promise<void> {
  const { caller } = work;
  const { iban, bic, rum, mandateDate: signedOn, lastDebit: lastUsedOn } = payer.family;
  if (!iban && !rum) return;
  const [latest] = await caller.tx
    .select()
    .from(mandates)
    .where(eq(mandates.parentId, payer.id))
    .orderBy(desc(mandates.createdAt))
    .limit(1);
  const place = payer.placeOf('iban');
  if (!iban || !rum || !signedOn) {
    if (!latest) work.findings.warn(place, say.mandateIncomplete);
    return;
  }
  await work.step(payer, {
    place,
    field: 'iban',
    from: latest && `${maskedIban(latest.iban ?? '')} · ${latest.rum}`,
    to: `${maskedIban(iban)} · ${rum}`,
    write: () => enterMandate(caller, { parentId: payer.id, iban, bic, rum, signedOn, lastUsedOn }),
  });
}

export async function writeFamilies(work: Work, lines: Said[][], declaredFrom: Day[]): Promise<void> {
  const payers = mergeFamilies(lines, work.findings);
  refuseDoubles(payers, lines, work.findings);
  for (const payer of payers) {
    await writeHousehold(work, payer, declaredFrom);
    await writeClaimant(work, payer);
    await writeOpening(work, payer);
    await writeMandate(work, payer);
  }
}

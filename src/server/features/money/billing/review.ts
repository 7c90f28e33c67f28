import { and, count, eq, inArray, sum as sqlSum } from 'drizzle-orm';
import { addMonths, isFinished, type Day, type Month } from '#contract/days.ts';
import type { MonthReview } from '#contract/features/money/billing/endpoints.ts';
import { cents, sum, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { openStaysOf } from '#server/features/money/tariffs/hourly.ts';
import { defaultDailyRate } from '#server/features/money/tariffs/rules.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { emails } from '#server/platform/mail/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { triage } from './closing.ts';
import { groundsOf, missingDetails, usesDefaultRate } from './holds.ts';
import { ledgerReader, type Ledger, type PayerMonth } from './ledger.ts';
import { sendsMail } from './payers.ts';
import { isUnusual } from './rules.ts';
import { findStale } from './stale.ts';
import { invoices } from './tables.ts';

async function findUnusual(tx: Tx, month: Month, ready: PayerMonth[]) {
  const before = await tx
    .select({ parentId: invoices.parentId, total: sqlSum(invoices.total).mapWith(Number) })
    .from(invoices)
    .where(eq(invoices.month, addMonths(month, -1)))
    .groupBy(invoices.parentId);
  const totals = new Map(before.map(({ parentId, total }) => [parentId, cents(total)]));
  return ready.flatMap(({ id, payer, total }) => {
    const previous = totals.get(payer.id);
    if (!previous || !isUnusual(total, previous)) return [];
    return [{ recordId: id, name: joinName(payer), total: toEuros(total), previous: toEuros(previous) }];
  });
}

/** A child who is here today has not left yet, and one with two payers is listed once. */
function findMissingDepartures(statements: PayerMonth[], today: Day): MonthReview['missingDepartures'] {
  const found = statements
    .flatMap(({ invoice, draft }) => (invoice ? [] : draft.children))
    .flatMap(({ childId, childName, hourly = [] }) =>
      openStaysOf(hourly).map(({ date, from }) => ({ childId, childName, date, arrivedAt: from })),
    )
    .filter(({ date }) => date < today);
  const distinct = new Map(found.map((stay) => [`${stay.childId} ${stay.date}`, stay]));
  return [...distinct.values()].toSorted((a, b) => a.date.localeCompare(b.date));
}

async function presentSharedDays(tx: Tx, { sharedDays }: Ledger): Promise<MonthReview['sharedDays']> {
  if (sharedDays.length === 0) return [];
  const holders = await loadParentsById(
    tx,
    sharedDays.flatMap(({ parentIds }) => parentIds.filter((id) => id !== null)),
  );
  return sharedDays.map(({ childId, childName, date, parentIds, payerId }) => ({
    childId,
    childName,
    date,
    households: [
      ...holders
        .filter(({ id }) => parentIds.includes(id))
        .map((holder) => ({ parentId: holder.id, name: joinName(holder) })),
      ...(parentIds.includes(null) ? [{ parentId: null, name: null }] : []),
    ].map((household) => ({ ...household, isChosen: household.parentId === payerId })),
  }));
}

export async function review(scope: Scope, month: Month): Promise<MonthReview> {
  const { tx, today } = scope;
  const ledgerOf = ledgerReader(tx);
  const ledger = await ledgerOf(month);
  const settings = await loadSettings(tx);
  const { ready, heldBack } = await triage(ledgerOf, month, settings);

  const drafts = ledger.statements.filter(({ invoice }) => !invoice).map(({ draft }) => draft);
  const grounds = drafts.flatMap((draft) => groundsOf(ledger, draft));
  const atCeiling = grounds
    .filter(({ income }) => income && income !== 'known')
    .map(({ contract }) => contract.childId);
  const withoutIncome = ledger.charges
    .filter(({ childId }) => atCeiling.includes(childId))
    .map(({ childName }) => childName);
  const lacksScale = grounds.some(({ isScaleMissing }) => isScaleMissing);

  return {
    finished: isFinished(month, today),
    isBilledElsewhere: ledger.isBilledElsewhere || undefined,
    ready: { count: ready.length, total: toEuros(sum(ready.map(({ total }) => total))) },
    heldBack,
    stale: (await findStale(tx, ledgerOf)).invoices,
    sharedDays: await presentSharedDays(tx, ledger),
    warnings: [...missingDetails(settings), ...(lacksScale ? ['missing_psu_scale' as const] : [])],
    missingDepartures: findMissingDepartures(ledger.statements, today),
    usesDefaultRate: drafts.some((draft) => usesDefaultRate(ledger, draft)),
    defaultRate: toEuros(defaultDailyRate),
    childrenWithoutIncome: [...new Set(withoutIncome)],
    unusual: await findUnusual(tx, month, ready),
    payersWithoutAddress: ready.filter(({ payer }) => !payer.address).map(({ payer }) => joinName(payer)),
    sendsMail: sendsMail(scope),
    payersWithoutEmail: ready.filter(({ payer }) => !payer.email).map(({ payer }) => joinName(payer)),
  };
}

/** The job that mails a PDF is the one that draws it, so the e-mail log tells the progress of both. */
export async function delivery(scope: Scope, month: Month) {
  const { tx } = scope;
  const numbers = tx.select({ number: invoices.number }).from(invoices).where(eq(invoices.month, month));
  const rows = await tx
    .select({ status: emails.status, mails: count() })
    .from(emails)
    .where(and(eq(emails.template, 'invoice'), inArray(emails.reference, numbers)))
    .groupBy(emails.status);
  const of = (wanted: string) => rows.find(({ status }) => status === wanted)?.mails ?? 0;
  return { sendsMail: sendsMail(scope), sent: of('sent'), pending: of('pending'), failed: of('error') };
}

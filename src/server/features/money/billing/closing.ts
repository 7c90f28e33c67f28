import { isBilledElsewhere } from '#contract/features/money/billing/rules.ts';
import { isFinished, type Month } from '#contract/days.ts';
import type { HoldReason } from '#contract/features/money/billing/closing.ts';
import type { HeldBack } from '#contract/features/money/billing/endpoints.ts';
import { cents, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings, type Settings } from '#server/features/identity/index.ts';
import { amountOf } from '#server/features/money/tariffs/child-month.ts';
import type { Scope } from '#server/platform/scope.ts';
import { holdAccounts } from './account-queries.ts';
import { guessesIn, holdOn, openDaysOf } from './holds.ts';
import { issue } from './issuing.ts';
import { ledgerReader, type LedgerOf, type PayerMonth } from './ledger.ts';
import { monthNotFinished, billedElsewhere } from './messages.ts';
import { releaseAdvances } from './payments.ts';
import { isBillable, overbilledChildren, statementId } from './rules.ts';
import { settledMonths } from './tables.ts';

interface Manner {
  /** Nobody has read the review, so nothing that it warns of goes out. */
  isAutomatic?: boolean;
  /** Only these payers are looked at. */
  payerIds?: string[];
}

/** Sorts a month's drafts into those that can be issued and those that need an admin first. */
export async function triage(
  ledgerOf: LedgerOf,
  month: Month,
  settings: Settings,
  { isAutomatic, payerIds }: Manner = {},
) {
  const ledger = await ledgerOf(month);
  const overbilled = overbilledChildren(
    ledger.statements.map(({ content }) => content),
    ledger.charges,
  );

  async function reasonsAgainst(statement: PayerMonth): Promise<HoldReason[]> {
    const { draft } = statement;
    const guesses = isAutomatic ? guessesIn(ledger, statement, settings) : [];
    if (!isBillable(draft)) return guesses;
    const isBilledTwice = draft.children.some(({ childId }) => overbilled.has(childId));
    const hold =
      (await holdOn(ledgerOf, statement)) ?? (isBilledTwice ? 'invoiced_to_another_guardian' : undefined);
    return hold ? [hold, ...guesses] : guesses;
  }

  const drafts = ledger.statements.filter(
    ({ invoice, payer }) => !invoice && !payer.erasedAt && (payerIds?.includes(payer.id) ?? true),
  );
  const ready: PayerMonth[] = [];
  const empty: PayerMonth[] = [];
  const held: { statement: PayerMonth; reason: HoldReason }[] = [];
  const reasons = new Set<HoldReason>();
  for (const statement of drafts) {
    const found = await reasonsAgainst(statement);
    for (const reason of found) reasons.add(reason);
    if (found[0]) held.push({ statement, reason: found[0] });
    else (isBillable(statement.draft) ? ready : empty).push(statement);
  }

  const daysOnNoStatement = openDaysOf(ledger).filter(
    (day) => !held.some(({ statement }) => day.payerIds.includes(statement.payer.id)),
  );
  const heldBack: HeldBack[] = [
    ...ledger.withoutPayer.map((charge) => ({
      reason: 'no_payer' as const,
      childId: charge.childId,
      name: charge.childName,
      amount: toEuros(amountOf(charge)),
    })),
    ...[...new Map(daysOnNoStatement.map((day) => [day.childId, day.childName]))].map(([childId, name]) => ({
      reason: 'shared_day' as const,
      childId,
      name,
      amount: toEuros(cents(0)),
    })),
    ...held.map(({ statement: { id, payer, total }, reason }) => ({
      reason,
      recordId: id,
      name: joinName(payer),
      amount: toEuros(total),
    })),
  ];
  const heldPayerIds = [
    ...new Set([
      ...held.map(({ statement }) => statement.payer.id),
      ...openDaysOf(ledger).flatMap((day) => day.payerIds),
    ]),
  ];
  return {
    ready,
    empty,
    heldBack,
    heldPayerIds,
    reasons: [...new Set([...heldBack.map(({ reason }) => reason), ...reasons])],
  };
}

export async function close(scope: Scope, month: Month, manner?: Manner) {
  const { tx, today } = scope;
  if (!isFinished(month, today)) throw monthNotFinished(month);
  // Taken before anything is read: a second closing waits here, then finds these invoices issued.
  await holdAccounts(tx);
  const settings = await loadSettings(tx);
  if (isBilledElsewhere(month, settings.billedElsewhereUntil)) throw billedElsewhere(month);
  const { ready, empty, heldBack, heldPayerIds, reasons } = await triage(
    ledgerReader(tx),
    month,
    settings,
    manner,
  );

  const state = { isClosed: true, needsCheck: true, heldPayerIds: manner?.isAutomatic ? heldPayerIds : [] };
  await tx
    .insert(settledMonths)
    .values({ month, ...state })
    .onConflictDoUpdate({ target: [settledMonths.centerId, settledMonths.month], set: state });
  const neverInvoiced = empty.filter(
    ({ revisions, payer }) => revisions === 0 && !heldPayerIds.includes(payer.id),
  );
  await releaseAdvances(
    scope,
    month,
    neverInvoiced.map(({ payer }) => payer.id),
  );

  const issued = (await issue(scope, ready)).map((row) => ({
    recordId: statementId(row),
    invoiceNumber: row.number,
    total: toEuros(row.total),
  }));
  return { issued, heldBack, reasons };
}

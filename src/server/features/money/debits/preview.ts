import { eq, inArray } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import type { DebitPreview } from '#contract/features/money/debits/endpoints.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, toEuros, type Cents } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { loadAccounts } from '#server/features/money/billing/account-queries.ts';
import { emptyAccount } from '#server/features/money/billing/account.ts';
import { bankDayFrom, earliestCollection, isBankDay } from '#server/features/money/billing/bank-days.ts';
import { loadDebitFacts } from '#server/features/money/billing/debit-facts.ts';
import { sendsMail } from '#server/features/money/billing/payers.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { notABankDay, tooFarAhead } from './messages.ts';
import { owedBy, type Owed } from './rules.ts';
import { isOutsideEea, postalAddress } from './sepa.ts';
import { debitRuns, debits } from './tables.ts';

export const totalOwed = (parts: { amount: Cents }[]) => sum(parts.map(({ amount }) => amount));

function checkDay({ today }: Scope, collectOn: Day): void {
  const soonest = earliestCollection(today);
  if (collectOn > addDays(today, 90)) throw tooFarAhead();
  if (collectOn < soonest || !isBankDay(collectOn))
    throw notABankDay(collectOn < soonest ? soonest : bankDayFrom(collectOn));
}

/** Gives a function that says what has become of a payer's earlier debits. */
async function loadPast({ tx }: Scope, parentIds: string[]) {
  const rows = await tx
    .select({ debit: debits, run: debitRuns })
    .from(debits)
    .innerJoin(debitRuns, eq(debitRuns.id, debits.runId))
    .where(inArray(debits.parentId, parentIds))
    .orderBy(debitRuns.collectOn);
  const byPayer = groupBy(rows, ({ debit }) => debit.parentId);
  return (parentId: string) => {
    const parts = (byPayer.get(parentId) ?? []).flatMap(({ debit, run }) =>
      debit.parts.map(({ month }) => ({ month, debit, run })),
    );
    return {
      collectedOn: new Map(
        parts.filter(({ debit }) => debit.paymentId).map(({ month, run }) => [month, run.collectOn]),
      ),
      calledOff: new Set(
        parts.filter(({ debit, run }) => run.cancelledAt && debit.isNoticed).map(({ month }) => month),
      ),
    };
  };
}

/** Each payer's open invoices, grouped by what a run on that day would do with them. */
export async function planRun(scope: Scope, wishedOn?: Day) {
  const { tx, today } = scope;
  if (wishedOn) checkDay(scope, wishedOn);
  const settings = await loadSettings(tx);
  const accounts = await loadAccounts(tx);
  const owingIds = [...accounts].filter(([, { balance }]) => balance > 0).map(([id]) => id);
  const factsOf = await loadDebitFacts(scope, owingIds);
  const pastOf = await loadPast(scope, owingIds);
  const payers = (await loadParentsById(tx, owingIds)).filter(({ erasedAt }) => !erasedAt);

  const linesOn = (day?: Day) =>
    payers.flatMap((payer) => {
      const facts = factsOf(payer.id);
      const lacksAddress = isOutsideEea(facts.mandate?.iban ?? '') && !postalAddress(payer);
      const owed = owedBy(
        { ...facts, ...pastOf(payer.id), lacksAddress, account: accounts.get(payer.id) ?? emptyAccount },
        today,
        settings.debitNoticeDays,
        day,
      );
      return [...groupBy(owed, ({ skipped }) => skipped)].map(([skipped, parts]) => ({
        payer,
        mandate: facts.mandate,
        skipped,
        parts,
        isNoticed: parts.some(({ announcedOn }) => announcedOn !== day),
      }));
    });

  const possible = linesOn()
    .filter(({ skipped }) => !skipped)
    .flatMap(({ parts }) => parts);
  const collectOn = wishedOn ?? latestOf(possible) ?? earliestCollection(today, settings.debitNoticeDays);
  return { settings, collectOn, lines: linesOn(collectOn) };
}

const latestOf = (parts: Owed[]) =>
  parts
    .map(({ earliestOn }) => earliestOn)
    .toSorted()
    .at(-1);

export async function previewRun(scope: Scope, wish: { collectOn?: Day }): Promise<DebitPreview> {
  const { settings, collectOn, lines } = await planRun(scope, wish.collectOn);
  const taken = lines.filter(({ skipped }) => !skipped);
  function noticeOf({ payer, isNoticed }: Pick<(typeof lines)[number], 'payer' | 'isNoticed'>) {
    if (payer.email && sendsMail(scope)) return isNoticed ? 'by_mail' : undefined;
    // Without an account either, the invoice itself has reached nobody.
    return isNoticed || !payer.accountId ? 'by_hand' : undefined;
  }
  return {
    collectOn,
    isReady: Boolean(settings.ics && settings.iban),
    count: taken.length,
    total: toEuros(totalOwed(taken.flatMap(({ parts }) => parts))),
    lines: lines.map(({ payer, parts, skipped, isNoticed }) => ({
      parentId: payer.id,
      name: joinName(payer),
      amount: toEuros(totalOwed(parts)),
      invoices: parts.map(({ number }) => number),
      skipped,
      earliestOn: skipped === 'too_soon' ? latestOf(parts) : undefined,
      notice: skipped ? undefined : noticeOf({ payer, isNoticed }),
    })),
  };
}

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

export const totalOwed = (parts: { amount: Cents }[]) => sum(parts.map(({ amount }) => amount));

function checkDay({ today }: Scope, collectOn: Day): void {
  const soonest = earliestCollection(today);
  if (collectOn > addDays(today, 90)) throw tooFarAhead();
  if (collectOn < soonest || !isBankDay(collectOn))
    throw notABankDay(collectOn < soonest ? soonest : bankDayFrom(collectOn));
}

/** Each payer's open invoices, grouped by what a run on that day would do with them. */
export async function planRun(scope: Scope, wishedOn?: Day) {
  const { tx, today } = scope;
  if (wishedOn) checkDay(scope, wishedOn);
  const settings = await loadSettings(tx);
  const accounts = await loadAccounts(tx);
  const owingIds = [...accounts].filter(([, { balance }]) => balance > 0).map(([id]) => id);
  const factsOf = await loadDebitFacts(scope, owingIds);
  const payers = (await loadParentsById(tx, owingIds)).filter(({ erasedAt }) => !erasedAt);

  const linesOn = (day?: Day) =>
    payers.flatMap((payer) => {
      const facts = factsOf(payer.id);
      const lacksAddress = isOutsideEea(facts.mandate?.iban ?? '') && !postalAddress(payer);
      const owed = owedBy(
        { ...facts, lacksAddress, account: accounts.get(payer.id) ?? emptyAccount },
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
      notice: !skipped && isNoticed ? (payer.email && sendsMail(scope) ? 'by_mail' : 'by_hand') : undefined,
    })),
  };
}

import { desc, eq, inArray, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { DebitRun } from '#contract/features/money/debits/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { loadAccounts } from '#server/features/money/billing/account-queries.ts';
import { emptyAccount } from '#server/features/money/billing/account.ts';
import { loadDebitFacts } from '#server/features/money/billing/debit-facts.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { alphabetically, only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { notACreditor, runCancelled, runOutdated } from './messages.ts';
import { totalOwed } from './preview.ts';
import { isOutsideEea, painFile, postalAddress } from './sepa.ts';
import { debitRuns, debits, mandates } from './tables.ts';

export const loadDebits = ({ tx }: Scope, which: SQL | undefined) =>
  tx
    .select({ debit: debits, run: debitRuns, mandate: mandates, payer: parents })
    .from(debits)
    .innerJoin(debitRuns, eq(debitRuns.id, debits.runId))
    .innerJoin(mandates, eq(mandates.id, debits.mandateId))
    .innerJoin(parents, eq(parents.id, debits.parentId))
    .where(which)
    .orderBy(alphabetically(parents.lastName), alphabetically(parents.firstName), debits.id);

export const numbersOf = ({ parts }: typeof debits.$inferSelect) => parts.map(({ number }) => number);

function stateOf(
  { cancelledAt, sentAt, collectOn }: typeof debitRuns.$inferSelect,
  today: Day,
): DebitRun['state'] {
  if (cancelledAt) return 'cancelled';
  if (!sentAt) return 'prepared';
  return collectOn <= today ? 'collected' : 'sent';
}

export async function findRuns(scope: Scope, id?: string): Promise<DebitRun[]> {
  const { tx, today } = scope;
  const runs = await tx
    .select()
    .from(debitRuns)
    .where(id ? eq(debitRuns.id, id) : undefined)
    .orderBy(desc(debitRuns.createdAt), desc(debitRuns.collectOn))
    .limit(24);
  const rows = await loadDebits(
    scope,
    inArray(
      debits.runId,
      runs.map((run) => run.id),
    ),
  );
  const unsent = rows.filter(({ run }) => !run.sentAt && !run.cancelledAt);
  const payerIds = unsent.map(({ payer }) => payer.id);
  const accounts = await loadAccounts(tx, payerIds);
  const factsOf = await loadDebitFacts(scope, payerIds);
  function isOutdated(row: (typeof rows)[number]): boolean {
    if (!unsent.includes(row)) return false;
    const { balance, open } = accounts.get(row.payer.id) ?? emptyAccount;
    const inAllRuns = totalOwed([...factsOf(row.payer.id).pending.values()]);
    const exceedsAMonth = row.debit.parts.some(({ month, amount }) => amount > (open.get(month) ?? 0));
    return row.mandate.revokedOn !== null || inAllRuns > balance || exceedsAMonth;
  }
  return runs.map((run) => {
    const own = rows.filter(({ debit }) => debit.runId === run.id);
    return {
      ...run,
      state: stateOf(run, today),
      count: own.length,
      total: toEuros(totalOwed(own.map(({ debit }) => debit))),
      debits: own.map((row) => ({
        ...row.debit,
        name: joinName(row.payer),
        amount: toEuros(row.debit.amount),
        invoices: numbersOf(row.debit),
        isOutdated: isOutdated(row),
      })),
    };
  });
}

export const describeRun = async (scope: Scope, id: string) => found((await findRuns(scope, id))[0]);

/** No file is given for a run that would take what is no longer owed. */
export async function prepareFile(scope: Scope, { id }: { id: string }) {
  const { state, collectOn, debits: lines } = await describeRun(scope, id);
  const outdated = lines.find(({ isOutdated }) => isOutdated);
  if (state === 'cancelled') throw runCancelled();
  if (outdated) throw runOutdated(outdated.name);
  const { name, iban, ics, debitFormat } = await loadSettings(scope.tx);
  if (!iban || !ics) throw notACreditor();
  const rows = await loadDebits(scope, eq(debits.runId, id));
  const file = painFile({
    ...only(rows).run,
    format: debitFormat,
    creditor: { name, iban, ics },
    debits: rows.map(({ debit, mandate, payer }) => {
      if (!mandate.iban) throw runOutdated(joinName(payer));
      return {
        ...mandate,
        ...debit,
        iban: mandate.iban,
        name: joinName(payer),
        invoices: numbersOf(debit),
        address: isOutsideEea(mandate.iban) ? postalAddress(payer) : undefined,
      };
    }),
  });
  return async () => ({ name: `prelevements-${collectOn}.xml`, content: Buffer.from(file) });
}

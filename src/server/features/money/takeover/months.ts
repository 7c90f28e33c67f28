import { releaseMonthsUntil } from '#server/features/money/billing/payments.ts';
import { forgetBilledAfter, setBilledInstead } from '#server/features/money/contracts/commands.ts';
import { toEuros } from '#contract/money.ts';
import { ratesOf } from '#server/features/money/tariffs/prices.ts';
import { noSuchInstalment, noTakeover, passesAdjustment, passesInvoice, untilTooFar } from './messages.ts';
import { loadPsuFacts } from '#server/features/money/psu/queries.ts';
import { loadContracts } from '#server/features/money/contracts/queries.ts';
import { joinName } from '#contract/names.ts';
import { isBilledElsewhere, openingMonth } from '#contract/features/money/billing/rules.ts';
import { instalmentsOf } from '#server/features/money/tariffs/instalments.ts';
import { holdAccounts } from '#server/features/money/billing/account-queries.ts';
import { found } from '#server/platform/refusal.ts';
import { desc, eq, lte } from 'drizzle-orm';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { changeCenter, loadSettings } from '#server/features/identity/index.ts';
import type * as api from '#contract/features/money/takeover/endpoints.ts';
import { adjustments, invoices } from '#server/features/money/billing/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Month, addMonths, lastDayOf, monthOf } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Caller } from '#server/access/actor.ts';

/* The months that another tool invoiced. */

/** It takes the accounts' turn, so that the month holds until the transaction ends. */
export async function holdUntil({ tx }: Scope): Promise<Month> {
  await holdAccounts(tx);
  const { billedElsewhereUntil } = await loadSettings(tx);
  if (!billedElsewhereUntil) throw noTakeover();
  return billedElsewhereUntil;
}

async function refuseLosses({ tx, today }: Scope, until: Month): Promise<void> {
  if (until > addMonths(monthOf(today), 12)) throw untilTooFar();
  const { number, month } = invoices;
  const [invoice] = await tx
    .select({ number, month })
    .from(invoices)
    .where(lte(month, until))
    .orderBy(month, desc(invoices.kind))
    .limit(1);
  if (invoice) throw passesInvoice(invoice.number, invoice.month);
  const [adjustment] = await tx.select().from(adjustments).where(lte(adjustments.month, until)).limit(1);
  if (adjustment) throw passesAdjustment(adjustment.month);
}

export async function setBilledElsewhere(scope: Scope, until: Month | null): Promise<void> {
  const { tx } = scope;
  await holdAccounts(tx);
  if (until === (await loadSettings(tx)).billedElsewhereUntil) return;
  if (until) await refuseLosses(scope, until);
  await changeCenter(scope, { billedElsewhereUntil: until });

  await releaseMonthsUntil(scope, until ?? openingMonth);
  await forgetBilledAfter(scope, until ?? openingMonth);
}

export async function findCarriedContracts(caller: Caller, id?: string): Promise<api.CarriedContract[]> {
  const { billedElsewhereUntil: until } = await loadSettings(caller.tx);
  const psu = await loadPsuFacts(caller.tx);
  const which = id ? eq(contracts.id, id) : lte(contracts.firstDay, lastDayOf(until ?? openingMonth));
  return (await loadContracts(caller, which)).map(({ row, child, holder }) => ({
    id: row.id,
    child,
    holder: holder && joinName(holder),
    instalments: instalmentsOf({ ...row, billedElsewhere: {} }, ratesOf(psu, row))
      .filter(({ month }) => isBilledElsewhere(month, until))
      .map(({ month, amount }) => ({
        month,
        expected: toEuros(amount),
        amount: toEuros(row.billedElsewhere[month] ?? amount),
      })),
  }));
}

export const describeCarriedContract = async (caller: Caller, id: string) =>
  found((await findCarriedContracts(caller, id))[0]);

export async function setBilledInstalments(
  caller: Caller,
  { id, instalments }: Input<typeof api.setBilledInstalments>,
): Promise<void> {
  await holdUntil(caller);
  const months = (await describeCarriedContract(caller, id)).instalments.map(({ month }) => month);
  const stray = instalments.find(({ month }) => !months.includes(month));
  if (stray) throw noSuchInstalment(stray.month);
  const billedElsewhere = Object.fromEntries(instalments.map(({ month, amount }) => [month, amount]));
  await setBilledInstead(caller, id, billedElsewhere);
}

import { addMonths, dayAt, monthOf } from '#contract/days.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Scope } from '#server/platform/scope.ts';
import { findBalances } from './balances.ts';
import { loadLedger } from './ledger.ts';
import { isBillable } from './rules.ts';
import { findStale } from './stale.ts';
import { settledMonths } from './tables.ts';

/** Last month, or an earlier one since the centre was made, that has something to invoice and was never closed. */
async function firstMonthToClose({ tx, center, today }: Scope) {
  const last = addMonths(monthOf(today), -1);
  const settled = new Set(
    (await tx.select().from(settledMonths))
      .filter(({ isClosed, month }) => isClosed || month < last)
      .map(({ month }) => month),
  );
  const since = monthOf(dayAt(center.createdAt, center.timeZone));
  for (const month of [addMonths(last, -2), addMonths(last, -1), last]) {
    if (settled.has(month) || (month < since && month < last)) continue;
    const { statements } = await loadLedger(tx, month);
    if (statements.some(({ invoice, draft }) => !invoice && isBillable(draft))) return month;
  }
  return undefined;
}

export async function billingTodos(caller: Caller): Promise<TodoItem[]> {
  if (!caller.actor.managesMoney) return [];
  const month = await firstMonthToClose(caller);
  const { invoices: stale, waiting } = await findStale(caller.tx);
  const held = waiting.filter((it) => it.month !== month);
  const late = (await findBalances(caller)).filter(({ overdue }) => overdue > 0);
  return [
    { kind: 'month_to_close', count: month ? 1 : 0, href: `/payment-history?month=${month}` },
    {
      kind: 'held_back_invoices',
      count: held.reduce((total, { drafts, sharedDays }) => total + drafts + sharedDays, 0),
      href: `/payment-history?month=${held[0]?.month}`,
    },
    { kind: 'stale_invoices', count: stale.length, href: '/payment-history?view=stale' },
    { kind: 'overdue_families', count: late.length, href: '/payment-history?view=balances' },
  ];
}

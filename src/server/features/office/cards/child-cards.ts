import { sql } from 'drizzle-orm';
import { monthOf, type Month } from '#contract/days.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { monthCharges } from '#server/features/money/index.ts';
import { found } from '#server/platform/refusal.ts';
import { presentBilling } from './child-billing.ts';
import { childPresenter } from './child-card.ts';
import { readChildren, type Filter } from './child-queries.ts';

export async function findChildren(caller: Caller, { id, archived, own }: Filter): Promise<Child[]> {
  const { tx, today } = caller;
  const [{ byChild, closedDays }, , rows] = await Promise.all([
    monthCharges(tx, monthOf(today), id),
    // Left to itself, the planner reads every parent once for each child of the list, which doubles its time.
    id ? undefined : tx.execute(sql`set local enable_seqscan to off`),
    readChildren(tx, { viewer: caller, id, listed: { archived, own } }),
  ]);
  const present = childPresenter(caller, !closedDays.includes(today));
  return rows.map((row) => present(row, byChild.get(row.id) ?? []));
}

export async function describeBilling(caller: Caller, id: string, month: Month) {
  const child = found((await readChildren(caller.tx, { viewer: caller, id }))[0]);
  const { byChild } = await monthCharges(caller.tx, month, id);
  return presentBilling(caller, child, month, byChild.get(id) ?? []);
}

export async function describeChild(caller: Caller, id: string): Promise<Child> {
  return found((await findChildren(caller, { id }))[0]);
}

/** A child whose last day is already over has been archived by the save. */
export async function describeSaved(caller: Caller, id: string): Promise<Child> {
  return (
    (await findChildren(caller, { id }))[0] ?? found((await findChildren(caller, { id, archived: true }))[0])
  );
}

import { sql } from 'drizzle-orm';
import { monthOf, type Month } from '#contract/days.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { monthCharges } from '#server/features/money/index.ts';
import { found } from '#server/platform/refusal.ts';
import { presentBilling } from './child-billing.ts';
import { childPresenter } from './child-card.ts';
import { readChildren, type Filter } from './child-queries.ts';

/** The whole centre is priced while its cards are read. Anyone who sees only some children waits to know which. */
async function readPriced(caller: Caller, { id, unpriced, ...listed }: Filter) {
  const { tx, today, actor } = caller;
  const month = monthOf(today);
  const read = () => readChildren(tx, { viewer: caller, id, listed });
  if (id) return Promise.all([monthCharges(tx, month, id), read()]);
  if (!actor.managesMoney && !unpriced) {
    const rows = await read();
    return [
      await monthCharges(
        tx,
        month,
        rows.map((row) => row.id),
      ),
      rows,
    ] as const;
  }
  const [charges, , rows] = await Promise.all([
    monthCharges(tx, month, unpriced ? [] : undefined),
    // Left to itself, the planner reads every parent once for each child of the list, which doubles its time.
    tx.execute(sql`set local enable_seqscan to off`),
    read(),
  ]);
  return [charges, rows] as const;
}

export async function findChildren(caller: Caller, filter: Filter): Promise<Child[]> {
  const { today } = caller;
  const [{ byChild, closedDays }, rows] = await readPriced(caller, filter);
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

import { gt, sql } from 'drizzle-orm';
import { addMonths, monthOf, type Month } from '#contract/days.ts';
import { billableMonths } from '#contract/features/office/erasure/rules.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { notInDemo } from '#server/features/identity/index.ts';
import { adjustments } from '#server/features/money/billing/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { isBillable, loadLedger } from '#server/features/money/index.ts';
import { billShares, children } from '#server/features/people/children/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import type { Refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { notInvoiced, stillPaying } from './messages.ts';
import type { Archived } from './people.ts';

/* An invoice needs its payer's and its child's names, so no one is erased while one is still to be issued. */

/** By child and by payer, the months that have a draft with something to bill: recent, or adjusted in advance. */
async function findDraftMonths({ tx, today }: Scope): Promise<Map<string, Month[]>> {
  const thisMonth = monthOf(today);
  const { first } = only(
    await rowsOf<{ first: Month | null }>(
      tx,
      sql`select least((select min(month) from ${adjustments}), to_char(least((select min(date) from ${assignments}),
            (select min(date) from ${visits}), (select min(first_day) from ${contracts})), 'YYYY-MM')) as first`,
    ),
  );
  const recent = Array.from({ length: billableMonths + 1 }, (_, index) =>
    addMonths(thisMonth, index - billableMonths),
  );
  const ahead = await tx
    .selectDistinct({ month: adjustments.month })
    .from(adjustments)
    .where(gt(adjustments.month, thisMonth))
    .orderBy(adjustments.month);
  const months = [
    ...recent.filter((it) => first !== null && it >= first),
    ...ahead.map(({ month }) => month),
  ];
  const byPerson = new Map<string, Month[]>();
  for (const month of months) {
    const { statements } = await loadLedger(tx, month);
    const named = statements
      .filter(({ invoice, draft, payer }) => !invoice && isBillable(draft) && !payer.erasedAt)
      .flatMap(({ payer, draft }) => [
        payer.id,
        ...[...draft.children, ...draft.adjustments].map(({ childId }) => childId),
      ]);
    for (const id of new Set(named)) byPerson.set(id, [...(byPerson.get(id) ?? []), month]);
  }
  return byPerson;
}

/** A last payer owes the month in which they leave, whose days may not all be known yet. */
async function paysForActiveChild({ tx, today }: Scope, parentId: string): Promise<boolean> {
  const shares = await rowsOf(
    tx,
    sql`select 1 from ${billShares} held join ${children} on children.id = child_id and archived_at is null
        where parent_id = ${parentId} and share > 0 and not exists (
          select 1 from ${billShares} later where later.child_id = held.child_id
            and later.from_month > held.from_month and later.from_month <= ${monthOf(today)})`,
  );
  return shares.length > 0;
}

interface Obstacle {
  refusal: Refusal;
  months?: Month[];
}

/** Gives a function that says what keeps someone from being erased. It prices the months once, whoever is asked of. */
export function obstacleFinder(scope: Scope): (person: Archived) => Promise<Obstacle | undefined> {
  let draftMonths: Map<string, Month[]> | undefined;
  return async ({ kind, id, name, accountId }) => {
    if (scope.center.isDemo && accountId) return { refusal: notInDemo() };
    if (kind === 'nanny') return undefined;
    draftMonths ??= await findDraftMonths(scope);
    const months = draftMonths.get(id);
    if (months) return { refusal: notInvoiced(name, months), months };
    const isPaying = kind === 'parent' && (await paysForActiveChild(scope, id));
    return isPaying ? { refusal: stillPaying(name) } : undefined;
  };
}

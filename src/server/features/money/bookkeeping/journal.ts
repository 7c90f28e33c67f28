import { sql } from 'drizzle-orm';
import { daysOfYear, type Day, type Month } from '#contract/days.ts';
import { sum, toEuros, type Cents } from '#contract/money.ts';
import { invoices, payments } from '#server/features/money/billing/tables.ts';
import { cotisations } from '#server/features/money/cotisations/tables.ts';
import { debits } from '#server/features/money/debits/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, rowsOf } from '#server/platform/db/sql.ts';

export interface Entry {
  date: Day;
  kind: 'invoice' | 'credit_note' | 'payment' | 'refund' | 'return' | 'cotisation';
  /** A document's own, or for a payment that of the latest invoice of the first month that it names. */
  number: string | null;
  month: Month | null;
  name: string;
  method: (typeof payments.$inferSelect)['method'] | null;
  dueOn: Day | null;
  reference: string | null;
  /** Below zero for a credit note, a refund or a returned debit. */
  amount: Cents;
}

/** All that is dated in the year, in order. One statement, so that it is all of the same moment. */
export function loadJournal(tx: Tx, year: number): Promise<Entry[]> {
  const { start, end } = daysOfYear(year);
  return rowsOf<Entry>(
    tx,
    sql`select date, kind, number, month, name, method, "dueOn", reference, amount::float8 from (
          select 1 as rank, issued_on as date, kind, number, month, document->'billedTo'->>'name' as name,
            null as method, case when kind = 'invoice' then due_on end as "dueOn", null as reference, total as amount
          from ${invoices}
        union all
          select 2, move.date, move.kind,
            (select number from ${invoices} where kind = 'invoice' and invoices.month = months[1]
               and invoices.parent_id = payments.parent_id order by revision desc limit 1),
            months[1], ${parentNameIn()}, method, null, payments.reference, move.amount
      from ${payments} join ${parents} on parents.id = payments.parent_id
        left join ${debits} on debits.payment_id = payments.id,
        lateral (values (paid_on, case when payments.amount < 0 then 'refund' else 'payment' end, payments.amount),
          (returned_on, 'return', -payments.amount)) move (date, kind, amount)
      where voided_at is null or returned_on is not null
        union all
          select 3, paid_on, 'cotisation', null, null, coalesce(children.name, nannies.name), null, null, null, amount
          from ${cotisations} left join ${children} on children.id = child_id left join ${nannies} on nannies.id = nanny_id where voided_at is null
        ) entry
        where date between ${start} and ${end}
        order by date, rank, number, ${alphabetically(sql`name`)}, amount desc`,
  );
}

/** Cotisations have a column of their own, so that what was collected can be set against what was invoiced. */
export const accounts = ['invoiced', 'collected', 'cotisations'] as const;
type Account = (typeof accounts)[number];

export const accountOf: Record<Entry['kind'], Account> = {
  invoice: 'invoiced',
  credit_note: 'invoiced',
  payment: 'collected',
  refund: 'collected',
  return: 'collected',
  cotisation: 'cotisations',
};

export function totalOf(entries: Entry[], account: Account) {
  return toEuros(sum(entries.filter(({ kind }) => accountOf[kind] === account).map(({ amount }) => amount)));
}

import { inArray, sql, type SQL } from 'drizzle-orm';
import { addMonths, type Day, type Month } from '#contract/days.ts';
import type { FamilyBalance } from '#contract/features/billing/endpoints.ts';
import { cents, sum, toEuros, type Cents } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadParents } from '#server/features/parents/queries.ts';
import { parents } from '#server/features/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { LoggedMail } from '#server/platform/mail/delivery.ts';
import { emails } from '#server/platform/mail/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { byPayer } from './ledger.ts';
import { overdueOf, statementId } from './rules.ts';
import { paymentReminders } from './tables.ts';

/* What is invoiced and paid across months. Drafts are not priced here, so the cost does not grow with the months. */

const entries = sql`(
  select parent_id, month, total as billed, 0 as paid, number, kind, revision, due_on from invoices
  union all
  select parent_id, month, 0, amount, null, null, null, null from payments where voided_at is null)`;

interface OpenMonth {
  parentId: string;
  month: Month;
  balance: Cents;
  /** Of the latest document, or null for a draft. */
  kind: 'invoice' | 'credit_note' | null;
  number: string | null;
  dueOn: Day | null;
}

const latest = (column: SQL) => sql`(array_agg(${column} order by revision desc nulls last, kind))[1]`;

/** By payer: how their last reminder's e-mail went, and the last day that they were really reminded. */
export async function lastReminders(tx: Tx) {
  const rows = await rowsOf<{
    parentId: string;
    days: Day[];
    mailId: string | null;
    status: LoggedMail['status'] | null;
  }>(
    tx,
    sql`select sent.parent_id as "parentId", sent.days, mail.id as "mailId", mail.status
        from (select parent_id, json_agg(reminded_on order by reminded_on desc) as days
              from ${paymentReminders} group by parent_id) sent
        left join (select distinct on (1) payload ->> 'parentId' as parent_id, id, status from ${emails}
                   where template = 'payment-reminder' order by 1, created_at desc) mail
          on mail.parent_id = sent.parent_id::text`,
  );
  return new Map(
    rows.map(({ parentId, days, mailId, status }) => [
      parentId,
      { mailId, status: status ?? undefined, triedOn: days[0], remindedOn: days[status === 'error' ? 1 : 0] },
    ]),
  );
}

/** Every family's, or one payer's. Those with nothing open are left out. */
export async function findBalances({ tx, today }: Scope, parentId?: string): Promise<FamilyBalance[]> {
  const open = byPayer(
    await rowsOf<OpenMonth>(
      tx,
      sql`select parent_id as "parentId", month, sum(billed - paid)::bigint as balance, ${latest(sql`kind`)} as kind,
            ${latest(sql`number`)} as number, ${latest(sql`due_on`)} as "dueOn"
          from ${entries} entry where ${parentId ? sql`parent_id = ${parentId}` : sql`true`}
          group by parent_id, month having sum(billed - paid) <> 0 order by month`,
    ),
  );
  const reminders = await lastReminders(tx);

  return (await loadParents(tx, inArray(parents.id, [...open.keys()]))).map((payer) => {
    const all = open.get(payer.id) ?? [];
    const months = all
      .filter(({ kind }) => kind !== null)
      .map(({ month, balance, kind, number, dueOn }) => ({
        month,
        balance,
        invoiceNumber: kind === 'invoice' ? number : null,
        dueOn: kind === 'invoice' ? dueOn : null,
        isOverdue: balance > 0 && dueOn !== null && dueOn < today,
      }));
    const overdue = overdueOf(months);
    return {
      parentId: payer.id,
      name: joinName(payer),
      balance: toEuros(sum(months.map(({ balance }) => balance))),
      overdue: toEuros(overdue),
      advance: toEuros(sum(all.filter(({ kind }) => kind === null).map(({ balance }) => cents(-balance)))),
      remindedOn: reminders.get(payer.id)?.remindedOn ?? null,
      reminderMail: reminders.get(payer.id)?.status,
      months: months.map((it) => ({
        ...it,
        balance: toEuros(it.balance),
        isOverdue: it.isOverdue && overdue > 0,
      })),
    };
  });
}

/** A month whose last document is a credit note has no invoice that stands. */
export async function findLatestInvoice({ tx }: Scope, parentId: string) {
  const [invoice] = await rowsOf<{ month: Month }>(
    tx,
    sql`select month from invoices where parent_id = ${parentId}
        group by month having ${latest(sql`kind`)} = 'invoice' order by month desc limit 1`,
  );
  return invoice ? { ...invoice, recordId: statementId({ ...invoice, parentId }) } : null;
}

/** A payment counts for the month that it settles, whenever it was made, so the two figures can be compared. */
export async function findTrend({ tx }: Scope, until: Month) {
  const months = Array.from({ length: 12 }, (_, index) => addMonths(until, index - 11));
  const rows = await rowsOf<{ month: Month; billed: Cents; collected: Cents }>(
    tx,
    sql`select month, sum(billed)::bigint as billed, sum(paid)::bigint as collected
        from ${entries} entry where month in ${months} group by month`,
  );
  return months.map((month) => {
    const { billed = cents(0), collected = cents(0) } = rows.find((row) => row.month === month) ?? {};
    return { month, billed: toEuros(billed), collected: toEuros(collected) };
  });
}

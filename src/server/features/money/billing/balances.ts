import { sql } from 'drizzle-orm';
import { addMonths, type Day, type Month } from '#contract/days.ts';
import type { FamilyBalance } from '#contract/features/money/billing/endpoints.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, sumEuros, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadParentsById, type ParentRecord } from '#server/features/people/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import type { LoggedMail } from '#server/platform/mail/delivery.ts';
import { emails } from '#server/platform/mail/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadAccount, loadAccounts } from './account-queries.ts';
import { collectedFor, emptyAccount, refundableOn, type Account } from './account.ts';
import { awaitedDebit, loadDebitFacts, type DebitFacts } from './debit-facts.ts';
import { statementId } from './rules.ts';
import { paymentReminders } from './tables.ts';

/* What is invoiced and paid across months. Drafts are not priced here, so the cost does not grow with the months. */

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

type Reminders = Awaited<ReturnType<typeof lastReminders>>;

export function presentBalance(
  payer: ParentRecord,
  account: Account,
  reminders: Reminders,
  today: Day,
  debits: DebitFacts,
): FamilyBalance {
  const invoiced = new Map(account.invoiced.map((it) => [it.month, it]));
  const months = [...account.open]
    .flatMap(([month, balance]) =>
      month && (invoiced.has(month) ? balance !== 0 : balance > 0) ? [{ month, balance }] : [],
    )
    .toSorted((a, b) => a.month.localeCompare(b.month))
    .map(({ month, balance }) => {
      const { number = null, dueOn = null, debitOn: announcedOn } = invoiced.get(month) ?? {};
      const debitOn = balance > 0 ? awaitedDebit(debits, month, announcedOn) : undefined;
      return {
        month,
        invoiceNumber: number,
        dueOn,
        balance: toEuros(balance),
        isOverdue: balance > 0 && dueOn !== null && dueOn < today && !debitOn,
        debitOn,
      };
    });
  return {
    parentId: payer.id,
    name: joinName(payer),
    balance: toEuros(account.balance),
    overdue: sumEuros(months.filter(({ isOverdue }) => isOverdue).map(({ balance }) => balance)),
    refundable: toEuros(refundableOn(account)),
    advance: toEuros(account.advance),
    remindedOn: reminders.get(payer.id)?.remindedOn ?? null,
    reminderMail: reminders.get(payer.id)?.status,
    months,
  };
}

/** Every family's, or one payer's. Those with nothing open are left out. */
export async function findBalances(scope: Scope, parentId?: string): Promise<FamilyBalance[]> {
  const { tx, today } = scope;
  const accounts = await loadAccounts(tx, parentId ? [parentId] : undefined);
  const openIds = [...accounts]
    .filter(([, { balance, advance }]) => balance !== 0 || advance !== 0)
    .map(([id]) => id);
  const reminders = await lastReminders(tx);
  const debitsOf = await loadDebitFacts(scope, openIds);
  return (await loadParentsById(tx, openIds)).map((payer) =>
    presentBalance(payer, accounts.get(payer.id) ?? emptyAccount, reminders, today, debitsOf(payer.id)),
  );
}

export async function findLatestInvoice({ tx }: Scope, parentId: string) {
  const month = (await loadAccount(tx, parentId)).invoiced.findLast(({ number }) => number !== null)?.month;
  return month ? { month, recordId: statementId({ month, parentId }) } : null;
}

/** A payment counts for the months that it settles, whenever it was made, so the two figures can be compared. */
export async function findTrend({ tx }: Scope, until: Month) {
  const accounts = [...(await loadAccounts(tx)).values()];
  const invoiced = groupBy(
    accounts.flatMap((account) => account.invoiced),
    ({ month }) => month,
  );
  return Array.from({ length: 12 }, (_, index) => addMonths(until, index - 11)).map((month) => ({
    month,
    billed: toEuros(sum((invoiced.get(month) ?? []).map(({ billed }) => billed))),
    collected: toEuros(sum(accounts.map((account) => collectedFor(account, month)))),
  }));
}

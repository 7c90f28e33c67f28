import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { openingBalances } from '#server/features/money/takeover/tables.ts';
import { and, desc, isNull, sql } from 'drizzle-orm';
import { groupBy } from '#contract/lists.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { rowsOf, takeTurn } from '#server/platform/db/sql.ts';
import { emptyAccount, settle, type Account, type InvoicedMonth } from './account.ts';
import { invoices, payments } from './tables.ts';

/** Whatever reads a balance in order to write takes this turn first: a payment, a discount, a closing, a correction. */
export const holdAccounts = (tx: Tx) => takeTurn(tx, 'accounts');

type Wanted = { ids?: string[] };
const ofPayers = ({ ids }: Wanted) => (ids ? sql`parent_id = any(${sql.param(ids)})` : sql`true`);

// A credit note cancels the whole of its invoice, so a month's latest document tells what it bills.
const readInvoiced = (tx: Tx, wanted: Wanted) =>
  rowsOf<InvoicedMonth & { parentId: string }>(
    tx,
    sql`(select distinct on (month, parent_id) parent_id as "parentId", month,
      case when kind = 'invoice' then total else 0 end as billed,
      case when kind = 'invoice' then number end as number,
      case when kind = 'invoice' then due_on end as "dueOn", debit_on as "debitOn", debit_amount as "debitAmount"
    from ${invoices} where ${ofPayers(wanted)} order by month, parent_id, revision desc, kind)
    union all
    select parent_id, ${openingMonth}, amount, null, due_on, null, null from ${openingBalances} where ${ofPayers(wanted)}
    order by month`,
  );

const readPayments = (tx: Tx, wanted: Wanted) => {
  const { id, parentId, amount, months, ahead, paidOn, method, reference, isToggled } = payments;
  return tx
    .select({ id, parentId, amount, months, ahead, paidOn, method, reference, isToggled })
    .from(payments)
    .where(and(ofPayers(wanted), isNull(payments.voidedAt)))
    .orderBy(paidOn, payments.createdAt, desc(amount), id);
};

/** By payer: of all those who have an invoice or a payment, or of some. It prices nothing. */
export async function loadAccounts(tx: Tx, ids?: string[]): Promise<Map<string, Account>> {
  const [months, paid] = await Promise.all([readInvoiced(tx, { ids }), readPayments(tx, { ids })]);
  const invoicedTo = groupBy(months, ({ parentId }) => parentId);
  const paidBy = groupBy(paid, ({ parentId }) => parentId);
  const payerIds = new Set([...invoicedTo.keys(), ...paidBy.keys()]);
  return new Map([...payerIds].map((id) => [id, settle(invoicedTo.get(id) ?? [], paidBy.get(id) ?? [])]));
}

export async function loadAccount(tx: Tx, parentId: string): Promise<Account> {
  return (await loadAccounts(tx, [parentId])).get(parentId) ?? emptyAccount;
}

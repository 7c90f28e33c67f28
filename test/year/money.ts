import { succeeded } from '#test/support/client.ts';
import { runSchedule } from '#test/support/api.ts';
import { expect } from 'vitest';
import { confirm, dropStatement, statementOf } from '#test/support/bank.ts';

/* The month's money. Each movement also goes in the story's own books. */

export const paidBy = ({ paid }, isCounted = (_date) => true) =>
  paid.reduce((total, [date, amount]) => total + (isCounted(date) ? amount : 0), 0);
export const owedBy = (family) => family.opening + family.invoiced - paidBy(family);

/** Gives the debit run, if there is one. */
export async function closeMonth({ admin, families, cents, post }, month) {
  const { issued, heldBack } = await post(`/api/payment-history/${month.replace('-', '/')}/close`);
  expect(heldBack).toEqual([]);
  for (const { recordId, total } of issued) families.get(recordId.split('_')[1]).invoiced += cents(total);
  const { collectOn, count } = await admin.read('/api/direct-debits/preview');
  if (count === 0) return undefined;
  const { id } = await post('/api/direct-debits', { collectOn });
  return post(`/api/direct-debits/${id}/sent`);
}

/** The bank takes them all, and gives one back. */
export async function collect({ server, families, upTo, cents, post }, { debits, collectOn }) {
  for (let run = 0; run < 2; run++) await runSchedule(server, 'debits.collect');
  const returned = debits[upTo(debits.length)];
  await post(`/api/debits/${returned.id}/return`, { reason: 'AM04' });
  for (const { parentId, amount } of debits.filter((debit) => debit !== returned))
    families.get(parentId).paid.push([collectOn, cents(amount)]);
}

/** Most of the others send what they owe, and some a part or nothing. The statement is read twice. */
export async function readStatement({ admin, families, upTo }, date) {
  const transfers = [...families.values()]
    .filter((family) => !family.hasMandate && owedBy(family) > 1 && upTo(6) > 0)
    .map((family) => ({
      family,
      label: `VIR SEPA ${family.name}`,
      amount: upTo(6) === 0 ? Math.floor(owedBy(family) / 2) : owedBy(family),
    }));
  if (transfers.length === 0) return;
  const file = statementOf(
    ...transfers.map(({ label, amount }) => [
      date.split('-').toReversed().join('/'),
      label,
      (amount / 100).toFixed(2).replace('.', ','),
    ]),
  );
  for (let reading = 0; reading < 2; reading++) {
    const { lines } = await succeeded(dropStatement(admin, file));
    const named = lines.map((line) => ({
      ...line,
      parentId: transfers.find(({ label }) => label === line.label).family.id,
    }));
    await succeeded(confirm(admin, named, { outcome: 'payment', recordId: undefined }));
  }
  for (const { family, amount } of transfers) family.paid.push([date, amount]);
}

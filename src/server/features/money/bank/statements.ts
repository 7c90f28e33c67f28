import { eq, inArray, sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/bank/endpoints.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, toEuros } from '#contract/money.ts';
import { fold, joinName } from '#contract/names.ts';
import { holdAccounts, loadAccounts } from '#server/features/money/billing/account-queries.ts';
import { addPayment } from '#server/features/money/billing/payments.ts';
import { collectDue, markSent } from '#server/features/money/debits/runs.ts';
import { moveDeposit } from '#server/features/money/deposits/holdings.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { hashOf, loadBooks, loadRecorded } from './books.ts';
import { meansOf, senderOf } from './labels.ts';
import { createMatcher } from './matching.ts';
import { accountChanged, unknownLine } from './messages.ts';
import type { Movement } from './reading/cells.ts';
import { findReturns } from './returns.ts';
import { bankLines, bankSenders } from './tables.ts';

type Credit = Pick<Movement, 'date' | 'amount' | 'label'>;
type Row = typeof bankLines.$inferSelect;

const contentOf = (scope: Scope, { date, amount, label }: Credit, currency = 'EUR') =>
  hashOf(scope, date, amount, currency, fold(label).replace(/[^a-z\d]/g, ''));

const spanOf = (lines: Credit[], today: Day): [Day, Day] => {
  const days = lines.map(({ date }) => date).toSorted();
  return [days[0] ?? today, days.at(-1) ?? today];
};

/** A line whose payment was voided since is open again. */
const outcomeOf = (row: Row | undefined, recorded: { id: string }[]) =>
  row?.recordId && !recorded.some(({ id }) => id === row.recordId) ? null : (row?.outcome ?? null);

const rowsAmong = (
  { tx }: Scope,
  column: typeof bankLines.key | typeof bankLines.likeness,
  values: string[],
) =>
  tx
    .select()
    .from(bankLines)
    .where(sql`${column} = any(${sql.param(values)})`)
    .orderBy(bankLines.key);

export async function matchStatement(scope: Scope, movements: Movement[]): Promise<api.BankStatement> {
  const { tx, today } = scope;
  await takeTurn(tx, 'bank statements');
  await collectDue(scope);
  const counts = new Map<string, number>();
  const credits = movements
    .filter(({ amount }) => amount > 0)
    .map((credit) => {
      const content = contentOf(scope, credit, credit.currency);
      counts.set(content, (counts.get(content) ?? 0) + 1);
      return { ...credit, key: `${content}-${counts.get(content)}` };
    });
  const keys = credits.map(({ key }) => key);
  const stored = new Map((await rowsAmong(scope, bankLines.key, keys)).map((row) => [row.key, row]));
  const recorded = await loadRecorded(scope, ...spanOf(credits, today));
  const books = await loadBooks(
    scope,
    recorded,
    new Set([...stored.values()].flatMap(({ recordId }) => recordId ?? [])),
  );
  const payerOf = new Map(recorded.map(({ id, parentId }) => [id, parentId]));

  const match = createMatcher(books);
  const matched = credits.map((credit) => {
    const row = stored.get(credit.key);
    const outcome = outcomeOf(row, recorded);
    const settled = { parentId: payerOf.get(row?.recordId ?? '') ?? null, proposal: null };
    const result = outcome || credit.currency !== 'EUR' ? settled : match(credit);
    return {
      ...credit,
      ...result,
      outcome,
      likeness: result.parentId && hashOf(scope, credit.date, credit.amount, result.parentId),
    };
  });

  // The same movement, in a file of another format, has another label.
  const fresh = matched.filter(({ key }) => !stored.has(key));
  const likenesses = fresh.flatMap(({ likeness }) => likeness ?? []);
  const alike = (await rowsAmong(scope, bankLines.likeness, likenesses)).filter(
    ({ key }) => !stored.has(key),
  );
  const earlier = groupBy(alike, ({ likeness }) => likeness);
  for (let start = 0; start < fresh.length; start += 5000)
    await tx
      .insert(bankLines)
      .values(fresh.slice(start, start + 5000).map(({ key, likeness }) => ({ key, likeness })));

  return {
    lines: matched.map((line) => ({
      ...line,
      amount: toEuros(line.amount),
      isNew: !stored.has(line.key) && !earlier.get(line.likeness)?.pop(),
    })),
    payers: books.families
      .filter(
        ({ id, archivedAt, balance }) =>
          !archivedAt || balance !== 0 || matched.some(({ parentId }) => parentId === id),
      )
      .map((family) => ({ id: family.id, name: joinName(family), balance: toEuros(family.balance) })),
    ...(await findReturns(scope, movements)),
  };
}

type Confirmation = Input<typeof api.confirmLines>['lines'][number];

async function refuseChangedAccounts({ tx }: Scope, lines: Confirmation[]): Promise<void> {
  const ids = lines.flatMap(({ parentId }) => parentId ?? []);
  const accounts = await loadAccounts(tx, ids);
  const payers = await loadParentsById(tx, ids);
  for (const { parentId, balance } of lines.filter(
    ({ outcome }) => outcome === 'payment' || outcome === 'deposit',
  )) {
    const payer = found(
      payers.find(({ id, erasedAt }) => id === parentId && !erasedAt),
      'parentId',
    );
    if (balance !== undefined && balance !== toEuros(accounts.get(payer.id)?.balance ?? cents(0)))
      throw accountChanged(joinName(payer));
  }
}

async function recordMoney(
  scope: Scope,
  { outcome, parentId = '', date, amount, label, months }: Confirmation,
): Promise<string> {
  const means = meansOf(label);
  const method = /cesu/i.test(label) ? 'cesu' : (means ?? 'transfer');
  const money = { id: parentId, amount, method, date: date < scope.today ? date : scope.today } as const;
  const sender = senderOf(label);
  if (sender && method === 'transfer')
    await scope.tx
      .insert(bankSenders)
      .values({ hash: hashOf(scope, sender), parentId })
      .onConflictDoNothing();
  return outcome === 'deposit'
    ? moveDeposit(scope, money)
    : (await addPayment(scope, { ...money, months })).id;
}

export async function confirmLines(scope: Scope, { lines }: Input<typeof api.confirmLines>) {
  const { tx, today } = scope;
  await holdAccounts(tx);
  const keys = lines.map(({ key }) => key);
  const rows = await tx.select().from(bankLines).where(inArray(bankLines.key, keys));
  const recorded = await loadRecorded(scope, ...spanOf(lines, today));
  const open = [...new Map(lines.map((line) => [line.key, line])).values()].filter((line) => {
    const row = rows.find(({ key }) => key === line.key);
    if (!row || !line.key.startsWith(`${contentOf(scope, line)}-`)) throw unknownLine();
    return ['ignored', null].includes(outcomeOf(row, recorded));
  });
  await refuseChangedAccounts(scope, open);

  for (const line of open) {
    const { key, outcome } = line;
    const known =
      outcome === 'recorded'
        ? found(
            recorded.find(({ id }) => id === line.recordId),
            'recordId',
          )
        : undefined;
    // The bank has collected it, so it was sent.
    if (known?.runId) await markSent(scope, known.runId);
    const recordId = outcome === 'ignored' ? null : (known?.id ?? (await recordMoney(scope, line)));
    await tx.update(bankLines).set({ outcome, recordId }).where(eq(bankLines.key, key));
  }
  return { confirmed: open.length, payments: open.filter(({ outcome }) => outcome === 'payment').length };
}

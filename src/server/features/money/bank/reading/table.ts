import { cents, type Cents } from '#contract/money.ts';
import { fold } from '#contract/names.ts';
import type { Grid, GridRow } from '#server/platform/table-file/grid.ts';
import { wordsIn } from '../labels.ts';
import { ambiguousColumns, badAmount, badDate, shiftedRow } from '../messages.ts';
import { amountOf, dayOf, labelOf, type Movement } from './cells.ts';

/* A statement as a table, with or without headings. */

/** The first that fits a heading is its role. */
const roles = {
  other: /solde|balance|valeur|value|categor|pointage/,
  date: /^date|date$|^jour|^dt\b/,
  side: /^sens\b|^(d ?\/ ?c|c ?\/ ?d)$|^debit ?\/ ?credit$|^credit ?\/ ?debit$/,
  debit: /^(montant )?(du |en )?debits?\b|^depenses?\b|^sorties?\b/,
  credit: /^(montant )?(du |en )?credits?\b|^recettes?\b|^entrees?\b/,
  amount: /^(montant|amount|somme)/,
  currency: /^(devise|currency|monnaie)/,
};
type Role = keyof typeof roles;

const roleOf = (heading: string) =>
  (Object.keys(roles) as Role[]).find(
    (role) => heading.length < 60 && roles[role].test(fold(heading).replaceAll('_', ' ')),
  );

export const countKnown = (cells: string[]) =>
  cells.map((cell) => cell.replaceAll('"', '').trim()).filter((cell) => roleOf(cell) ?? dayOf(cell)).length;

type Columns = Partial<Record<Role, number>> & { date: number; labels: number[]; width?: number };

/** The column that says "debit" or "credit" on every movement, whatever its heading. */
function withSide(columns: Columns, all: GridRow[]): Columns {
  const rows = all.filter(({ cells }) => dayOf(cells[columns.date] ?? ''));
  const side =
    columns.side ??
    columns.labels.find((index) => {
      const filled = rows.map(({ cells }) => fold(cells[index] ?? '')).filter(Boolean);
      return filled.length > 0 && filled.every((cell) => /^(d|c|db|cr|debit|credit|[+-])$/.test(cell));
    });
  return { ...columns, side, labels: columns.labels.filter((index) => index !== side) };
}

function byHeadings({ cells, width }: GridRow): Columns | undefined {
  const named = cells.map(roleOf);
  const at = (role: Role) => (named.includes(role) ? named.indexOf(role) : undefined);
  const date = at('date') ?? cells.findIndex((cell) => /^date|date$/.test(fold(cell)));
  if (date < 0 || (at('amount') ?? at('credit')) === undefined) return undefined;
  // Some banks repeat each amount in francs, or in the currency that it was sent in.
  const inEuros = (role: Role) => {
    const all = named.flatMap((it, index) => (it === role ? index : []));
    const [one, other] = all.length > 1 ? all.filter((index) => /eur|€/i.test(cells[index] ?? '')) : all;
    if (all.length > 1 && (one === undefined || other !== undefined)) throw ambiguousColumns();
    return one;
  };
  const labels = cells.flatMap((_, index) => (named[index] ? [] : index));
  return {
    date,
    labels,
    width,
    side: at('side'),
    currency: at('currency'),
    amount: inEuros('amount'),
    debit: inEuros('debit'),
    credit: inEuros('credit'),
  };
}

/** A column is a running balance when each value is the one before it plus the movement, whichever way the file runs. */
function isRunningBalance(rows: GridRow[], balance: number, moved: number): boolean {
  const values = rows.map(({ cells }) => ({
    total: amountOf(cells[balance] ?? '') ?? NaN,
    step: amountOf(cells[moved] ?? '') ?? NaN,
  }));
  const follows = (list: typeof values) =>
    list.slice(1).every(({ total, step }, index) => total - step === list[index]?.total);
  return values.length > 1 && (follows(values) || follows(values.toReversed()));
}

function byContent(all: GridRow[]): Columns | undefined {
  const indexes = Array.from(
    { length: Math.max(0, ...all.map(({ cells }) => cells.length)) },
    (_, index) => index,
  );
  const isDated = (index: number) => (row: GridRow) =>
    /\D/.test(row.cells[index] ?? '') && dayOf(row.cells[index] ?? '');
  const counts = indexes.map((index) => all.filter(isDated(index)).length);
  const date = counts.indexOf(Math.max(1, ...counts));
  if (date < 0) return undefined;
  const rows = all.filter(isDated(date)).filter(({ cells }) => !isDatedSummary(cells));
  const filled = (index: number) => rows.map(({ cells }) => cells[index] ?? '').filter(Boolean);
  const isDecimal = (cell: string) => /[.,-]/.test(cell) && amountOf(cell) !== undefined;
  const numeric = indexes.filter(
    (index) =>
      filled(index).some(isDecimal) && filled(index).every((cell) => /^[\d\s.,'()+−€-]+(EUR)?$/.test(cell)),
  );
  const money = numeric.filter((index) => !numeric.some((moved) => isRunningBalance(rows, index, moved)));
  const labels = indexes.filter((index) => !numeric.includes(index) && !filled(index).every(dayOf));
  const isNegative = (index: number) => filled(index).every((cell) => (amountOf(cell) ?? 0) <= 0);
  const debit = money.find(isNegative);
  const credit = money.find((index) => !isNegative(index));

  if (money.length === 0) return undefined;
  if (money.length === 1) return { date, labels, amount: money[0] };
  if (
    money.length === 2 &&
    debit !== undefined &&
    credit !== undefined &&
    rows.every(({ cells }) => !(cells[debit] && cells[credit]))
  )
    return { date, labels, debit, credit };
  throw ambiguousColumns();
}

const isSummary = (cells: string[]) =>
  cells.some((cell) =>
    /^((ancien|nouveau) solde|solde (au|initial|final|precedent|crediteur|debiteur|comptable|en)\b|(solde|total|totaux)\W*$|total (des|general)|(opening|closing) balance)/.test(
      fold(cell),
    ),
  );

const summaryWords =
  /^(ancien|nouveau|solde|au|le|du|de|des|en|initial|final|precedent|(cr|d)e[bd]it(eur)?s?|comptable|compte|tota(l|ux)|general|operations|mouvements|opening|closing|balance|eur(os?)?|[cd])$/;

/** A family may write "solde" on a transfer, but its name is there too. */
const isDatedSummary = (cells: string[]) =>
  isSummary(cells) && wordsIn(cells.join(' ')).every((word) => summaryWords.test(word));

function amountIn({ line, cells }: GridRow, columns: Columns): Cents | undefined {
  function read(index?: number): Cents | undefined {
    const cell = index === undefined ? '' : (cells[index] ?? '');
    if (/^-?$/.test(cell)) return undefined;
    const amount = amountOf(cell);
    if (amount === undefined) throw badAmount(line, cell);
    return amount;
  }
  const debit = read(columns.debit);
  const credit = read(columns.credit);
  if (debit !== undefined || credit !== undefined) return cents((credit ?? 0) - Math.abs(debit ?? 0));
  const amount = read(columns.amount);
  const isDebit = columns.side !== undefined && /^[d-]/.test(fold(cells[columns.side] ?? ''));
  return amount !== undefined && isDebit ? cents(-Math.abs(amount)) : amount;
}

/** Undefined for a table that is no statement. */
export function readTable({ rows }: Grid): Movement[] | undefined {
  const start = rows.findIndex((row) => byHeadings(row));
  const heading = rows[start];
  let columns = heading ? byHeadings(heading) : byContent(rows);
  if (!columns) return undefined;
  columns = withSide(columns, rows);
  const movements: Movement[] = [];
  for (const row of rows.slice(start + 1)) {
    const { line, cells } = row;
    const date = dayOf(cells[columns.date] ?? '');
    const next = date ? undefined : heading && byHeadings(row);
    if (next) columns = withSide(next, rows.slice(rows.indexOf(row), rows.indexOf(row) + 100));
    if (next || (date ? isDatedSummary : isSummary)(cells)) continue;
    const label = labelOf(...columns.labels.map((index) => cells[index]));
    // Without headings, the balance stands first or last, beside the account's number.
    if (!heading && [rows[0], rows.at(-1)].includes(row) && /^\d{5} \d{6}[A-Z]$/.test(label)) continue;
    const last = movements.at(-1);
    if (!date) {
      const hasAmount = [columns.amount, columns.debit, columns.credit].some(
        (index) => index !== undefined && amountOf(cells[index] ?? '') !== undefined,
      );
      if ((hasAmount && heading) || /^\d{1,4}[/.-]\d/.test(cells[columns.date] ?? ''))
        throw badDate(line, cells[columns.date] ?? '');
      // A label goes on over the rows below its own.
      if (last && !cells[columns.date]) last.label = labelOf(last.label, label);
      continue;
    }
    if (cells.length > (columns.width ?? Infinity)) throw shiftedRow(line);
    const amount = amountIn(row, columns);
    const currency = /^[A-Z]{3}$/.exec(cells[columns.currency ?? -1]?.toUpperCase() ?? '')?.[0] ?? 'EUR';
    if (amount !== undefined) movements.push({ date, amount, label, currency });
  }
  return movements;
}

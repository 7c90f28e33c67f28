import { of } from '#contract/elision.ts';
import { exactHours, hourLineLabel, roundedHours } from '#contract/features/billing/wording.ts';
import { formatIn } from '#contract/format.ts';
import { cents, toEuros, type Cents } from '#contract/money.ts';
import { amountOf } from '#server/features/tariffs/child-month.ts';
import type { HourLine } from '#server/features/tariffs/hourly.ts';
import type { ChargeLine } from '#server/features/tariffs/rules.ts';
import { printable, type Pdf } from '#server/platform/pdf.ts';
import { drawTable, type TableRow } from '#server/platform/pdf-table.ts';
import type { ChildPart, InvoiceDocument } from './document.ts';

/* The table of what is billed. An invoice is in French, whatever its reader's language. */

export const french = formatIn('fr');
export const money = (amount: Cents) => french.money(toEuros(amount));

type Signed = (amount: Cents) => string;

interface Item {
  label: string;
  quantity: string;
  unitPrice: Cents;
  subtotal: Cents;
  note?: string;
}

function dayItem(childName: string, { days, rate, subtotal }: ChargeLine): Item {
  const [first, last] = [days[0], days.at(-1)].map((day) => day && french.date(day));
  return {
    label: `Accueil ${of(childName)}`,
    quantity: `${days.length} ${days.length > 1 ? 'jours' : 'jour'}`,
    unitPrice: rate,
    subtotal,
    note: days.length > 1 ? `du ${first} au ${last}` : `le ${first}`,
  };
}

/** An instalment is one of a kind: its hours are rounded, and would not multiply out. */
function hourItem(childName: string, rate: Cents, line: HourLine): Item {
  const { minutes, subtotal, instalment, settlement } = line;
  const item = { label: `${hourLineLabel(line, 'fr')} : ${childName}`, subtotal };
  const single = { ...item, quantity: '1', unitPrice: subtotal };
  if (instalment) {
    return {
      ...single,
      note: `pour information : ${roundedHours(minutes, 'fr')} à ${money(rate)}/h`,
    };
  }
  if (settlement) {
    const { due, billed } = settlement;
    return { ...single, note: `${money(due)} dus jusqu’à sa fin, moins ${money(billed)} de mensualités` };
  }
  return {
    ...item,
    quantity: exactHours(Math.abs(minutes), 'fr'),
    unitPrice: minutes < 0 ? cents(-rate) : rate,
  };
}

function childRows(child: ChildPart, signed: Signed): TableRow[] {
  const { childName, lines, hourly = [], share, part } = child;
  const isShared = share < 100;
  const rows = [
    ...lines.map((line) => dayItem(childName, line)),
    ...hourly.flatMap((contract) => contract.lines.map((line) => hourItem(childName, contract.rate, line))),
  ].map(({ label, quantity, unitPrice, subtotal, note }) => ({
    cells: [label, quantity, signed(unitPrice), signed(subtotal), isShared ? '' : signed(subtotal)],
    note,
    continues: isShared,
  }));
  if (!isShared || rows.length === 0) return rows;
  const label = `Votre part : ${french.percent(share)} de ${signed(amountOf(child))}`;
  return [...rows, { cells: [label, '', '', '', signed(part)] }];
}

/** A credit note repeats the lines of its invoice, with the opposite sign. */
export function drawLines(pdf: Pdf, { children, adjustments, cancels }: InvoiceDocument): void {
  const signed: Signed = (amount) => money(cancels ? cents(-amount) : amount);
  const rows: TableRow[] = [
    ...children.flatMap((child) => childRows(child, signed)),
    ...adjustments.map(({ reason, childName, amount }) => ({
      cells: [reason, '1', signed(amount), signed(amount), signed(amount)],
      note: childName,
    })),
  ];
  const drawable = (text: string) => printable(pdf, text).text;
  drawTable(
    pdf,
    [
      { title: 'Désignation' },
      { title: 'Quantité', width: 62 },
      { title: 'Prix unitaire', width: 76 },
      { title: 'Montant', width: 76 },
      { title: 'À votre charge', width: 86 },
    ],
    rows.map((row) => ({ ...row, cells: row.cells.map(drawable), note: row.note && drawable(row.note) })),
  );
}

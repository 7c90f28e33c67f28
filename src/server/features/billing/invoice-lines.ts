import { formatIn } from '#contract/format.ts';
import { cents, toEuros, type Cents } from '#contract/money.ts';
import { chargeOf } from '#server/features/tariffs/rules.ts';
import { inks, printable, type Pdf } from '#server/platform/pdf.ts';
import { drawTable, type TableRow } from '#server/platform/pdf-table.ts';
import type { ChildPart, InvoiceDocument } from './document.ts';

/* All that a PDF says of what is billed. An invoice is in French, whatever its reader's language. */

export const french = formatIn('fr');
export const money = (amount: Cents) => french.money(toEuros(amount));

type Signed = (amount: Cents) => string;

function childRows({ childName, lines, share, part }: ChildPart, signed: Signed): TableRow[] {
  const isShared = share < 100;
  const rows = lines.map(({ days, rate, subtotal }): TableRow => {
    const [first, last] = [days[0], days.at(-1)].map((day) => day && french.date(day));
    return {
      cells: [
        `Accueil de ${childName}`,
        `${days.length} ${days.length > 1 ? 'jours' : 'jour'}`,
        signed(rate),
        signed(subtotal),
        isShared ? '' : signed(subtotal),
      ],
      note: days.length > 1 ? `du ${first} au ${last}` : `le ${first}`,
      continues: isShared,
    };
  });
  if (!isShared) return rows;
  return [
    ...rows,
    {
      cells: [
        `Votre part : ${french.percent(share)} de ${signed(chargeOf(lines))}`,
        '',
        '',
        '',
        signed(part),
      ],
    },
  ];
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

const [columns, gutter, rowHeight] = [4, 22, 13];

/** Each child's days with their price, down four columns. A child's block is never split over two pages. */
export function drawDays(pdf: Pdf, { children }: InvoiceDocument): void {
  const { left, right } = pdf.page.margins;
  const fullWidth = pdf.page.width - left - right;
  const width = (fullWidth - (columns - 1) * gutter) / columns;

  for (const { childName, lines } of children) {
    const days = lines
      .flatMap((line) => line.days.map((day) => ({ day, rate: line.rate })))
      .toSorted((a, b) => a.day.localeCompare(b.day));
    const rows = Math.ceil(days.length / columns);
    const title = printable(pdf, `Détail jour par jour : ${childName}`).text;
    const titleHeight = pdf.font('bold').fontSize(9.5).heightOfString(title, { width: fullWidth });
    pdf.y += 16;
    if (pdf.y + titleHeight + 4 + rows * rowHeight > pdf.page.maxY()) pdf.addPage();

    const top = pdf.fillColor(inks.brand).text(title, left, pdf.y, { width: fullWidth }).y + 4;
    pdf.font('regular').fontSize(8.5);
    for (const [index, { day, rate }] of days.entries()) {
      const [x, y] = [left + Math.floor(index / rows) * (width + gutter), top + (index % rows) * rowHeight];
      pdf
        .fillColor(inks.text)
        .text(`${french.shortWeekday(day)} ${french.shortDay(day)}`, x, y, { lineBreak: false });
      pdf.fillColor(inks.quiet).text(money(rate), x, y, { width, align: 'right' });
    }
    pdf.y = top + rows * rowHeight;
  }
}

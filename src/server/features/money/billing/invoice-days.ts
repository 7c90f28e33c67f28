import { isNotable } from '#contract/features/money/billing/rules.ts';
import {
  dayRemarkText,
  exactHours,
  reservedText,
  spanText,
} from '#contract/features/money/billing/wording.ts';
import type { ContractDay } from '#server/features/money/tariffs/hourly.ts';
import { inks, printable, type Pdf } from '#server/platform/pdf.ts';
import type { ChildPart, InvoiceDocument } from './document.ts';
import { french, money } from './letters.ts';
import { withBilledTimesOnly } from './rules.ts';

/* The days behind an invoice's lines. */

const columns = 4;
const gutter = 22;
const rowHeight = 13;

const widthOf = ({ page }: Pdf) => page.width - page.margins.left - page.margins.right;
const dayText = (day: ContractDay['date']) => `${french.shortWeekday(day)} ${french.shortDay(day)}`;

/** A child's block is never split over two pages. Gives the height at which its rows start. */
function startBlock(pdf: Pdf, childName: string, height: number): number {
  const box = { width: widthOf(pdf) };
  const title = printable(pdf, `Détail jour par jour : ${childName}`).text;
  const titleHeight = pdf.font('bold').fontSize(9.5).heightOfString(title, box);
  pdf.y += 16;
  if (pdf.y + titleHeight + 4 + height > pdf.page.maxY()) pdf.addPage();
  const top = pdf.fillColor(inks.brand).text(title, pdf.page.margins.left, pdf.y, box).y + 4;
  pdf.font('regular').fontSize(8.5);
  return top;
}

/** The days with their price, down four columns. */
function drawPricedDays(pdf: Pdf, { childName, lines }: ChildPart): void {
  const width = (widthOf(pdf) - (columns - 1) * gutter) / columns;
  const days = lines
    .flatMap((line) => line.days.map((day) => ({ day, rate: line.rate })))
    .toSorted((a, b) => a.day.localeCompare(b.day));
  const rows = Math.ceil(days.length / columns);
  const top = startBlock(pdf, childName, rows * rowHeight);
  for (const [index, { day, rate }] of days.entries()) {
    const x = pdf.page.margins.left + Math.floor(index / rows) * (width + gutter);
    const y = top + (index % rows) * rowHeight;
    pdf.fillColor(inks.text).text(dayText(day), x, y, { lineBreak: false });
    pdf.fillColor(inks.quiet).text(money(rate), x, y, { width, align: 'right' });
  }
  pdf.y = top + rows * rowHeight;
}

const hourColumns = [
  { title: 'Jour', x: 0, width: 70 },
  { title: 'Réservé', x: 74, width: 110 },
  { title: 'Pointé, si dépassement', x: 188, width: 128 },
  { title: 'Remarque', x: 320, width: 100 },
  { title: 'Écart', x: 424, width: 67, align: 'right' as const },
];

function hourCells(day: ContractDay): string[] {
  const { date, reserved, stays, extraMinutes, deductedMinutes } = withBilledTimesOnly(day);
  const change = extraMinutes - deductedMinutes;
  return [
    dayText(date),
    reserved ? `${reservedText(reserved)} (${exactHours(reserved.minutes, 'fr')})` : 'Non',
    stays.map(({ from, to }) => spanText(from, to)).join(', '),
    dayRemarkText(day, 'fr'),
    change === 0 ? '' : `${change > 0 ? '+' : ''}${exactHours(change, 'fr')}`,
  ];
}

function drawHourDays(pdf: Pdf, childName: string, days: ContractDay[]): void {
  const rows = [hourColumns.map(({ title }) => title), ...days.map(hourCells)];
  pdf.font('regular').fontSize(8.5);
  const heightOf = (cells: string[]) =>
    Math.max(
      rowHeight,
      ...hourColumns.map(({ width }, at) => pdf.heightOfString(cells[at] ?? '', { width })),
    );
  const sized = rows.map((cells) => ({ cells, height: heightOf(cells) }));
  let y = startBlock(
    pdf,
    childName,
    sized.reduce((total, { height }) => total + height, 0),
  );
  for (const [index, { cells, height }] of sized.entries()) {
    if (y + height > pdf.page.maxY()) y = pdf.addPage().y;
    pdf.fillColor(index === 0 ? inks.quiet : inks.text);
    for (const [at, { x, width, align }] of hourColumns.entries()) {
      pdf.text(cells[at] ?? '', pdf.page.margins.left + x, y, { width, align });
    }
    y += height;
  }
  pdf.y = y;
}

/** Every invoice shows the days that explain its hours. A detailed one shows all of them. */
export function drawDays(pdf: Pdf, { children, isDetailed }: InvoiceDocument): void {
  for (const child of children) {
    if (isDetailed && child.lines.length > 0) drawPricedDays(pdf, child);
    const days = (child.hourly ?? [])
      .flatMap((contract) => contract.days)
      .filter((day) => isDetailed || isNotable(day));
    if (days.length > 0) drawHourDays(pdf, child.childName, days);
  }
}

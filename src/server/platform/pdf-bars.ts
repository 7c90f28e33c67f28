import { type Pdf, inks, printable } from './pdf.ts';

export interface Bar {
  label: string;
  /** One value, or two that are compared. */
  values: number[];
  written: string;
}

const labelWidth = 150;
const writtenWidth = 130;
const rowHeight = 17;
const fills = [inks.brand, '#8fc3cf'];

/** A titled chart of horizontal bars, each with its figure. One that fits a page is not split over two. */
export function drawBars(pdf: Pdf, title: string, bars: Bar[], { note = '', most = 0 } = {}): void {
  if (bars.length === 0) return;
  const { left, right } = pdf.page.margins;
  const width = pdf.page.width - left - right;
  const room = width - labelWidth - writtenWidth;
  const top = Math.max(most, ...bars.flatMap(({ values }) => values)) || 1;
  if (pdf.y + 40 + Math.min(bars.length, 20) * rowHeight > pdf.page.maxY()) pdf.addPage();

  pdf.font('bold').fontSize(12).fillColor(inks.brand).text(title, left, pdf.y, { width });
  if (note) pdf.font('regular').fontSize(8.5).fillColor(inks.quiet).text(note, { width });
  let y = pdf.y + 5;
  for (const { label, values, written } of bars) {
    if (y + rowHeight > pdf.page.maxY()) y = pdf.addPage().y;
    pdf.font('regular').fontSize(9.5).fillColor(inks.text);
    pdf.text(printable(pdf, label).text, left, y, { width: labelWidth - 6, height: 14, ellipsis: true });
    pdf.text(written, left + labelWidth + room, y, { width: writtenWidth, align: 'right' });
    const height = 11 / values.length;
    for (const [index, value] of values.entries())
      if (value > 0)
        pdf
          .rect(left + labelWidth, y + 1.5 + index * height, (room * value) / top, height)
          .fill(fills[index]);
    y += rowHeight;
  }
  pdf.y = y + 14;
}

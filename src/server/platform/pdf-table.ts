import { inks, type Pdf } from './pdf.ts';

/** A column with a width is aligned right. The one without takes the rest, and is aligned left. */
export interface TableColumn {
  title: string;
  width?: number;
}

export interface TableRow {
  cells: string[];
  /** Small print under the first cell. */
  note?: string;
  /** No rule under it: the next row belongs with it. */
  continues?: boolean;
}

const padding = 7;

/** Draws from the current height, and repeats the heading on each new page. */
export function drawTable(pdf: Pdf, columns: TableColumn[], rows: TableRow[]): void {
  const left = pdf.page.margins.left;
  const fullWidth = pdf.page.width - left - pdf.page.margins.right;
  const rest = fullWidth - columns.reduce((taken, { width = 0 }) => taken + width, 0);
  const widths = columns.map(({ width }) => width ?? rest);
  const box = (index: number) =>
    ({ width: (widths[index] ?? 0) - 2 * padding, align: columns[index]?.width ? 'right' : 'left' }) as const;

  function drawCells(cells: string[], y: number): void {
    let x = left + padding;
    for (const [index, cell] of cells.entries()) {
      pdf.text(cell, x, y + padding, box(index));
      x += widths[index] ?? 0;
    }
  }

  function drawHeading(y: number): number {
    pdf.roundedRect(left, y, fullWidth, 26, 6).fill(inks.tint);
    pdf.font('bold').fontSize(9).fillColor(inks.brand);
    drawCells(
      columns.map(({ title }) => title),
      y,
    );
    return y + 28;
  }

  let y = drawHeading(pdf.y);
  for (const { cells, note, continues } of rows) {
    const noteHeight = note ? pdf.font('regular').fontSize(8.5).heightOfString(note, box(0)) : 0;
    pdf.font('regular').fontSize(10);
    const textHeight = Math.max(...cells.map((cell, index) => pdf.heightOfString(cell, box(index))));
    const height = textHeight + noteHeight + (continues ? 0.5 : 2) * padding;
    if (y + height > pdf.page.maxY()) y = drawHeading(pdf.addPage().y);

    pdf.font('regular').fontSize(10).fillColor(inks.text);
    drawCells(cells, y);
    if (note)
      pdf
        .fontSize(8.5)
        .fillColor(inks.quiet)
        .text(note, left + padding, y + padding + textHeight, box(0));
    y += height;
    if (!continues)
      pdf
        .moveTo(left, y)
        .lineTo(left + fullWidth, y)
        .lineWidth(0.5)
        .stroke(inks.rule);
  }
  pdf.x = left;
  pdf.y = y;
}

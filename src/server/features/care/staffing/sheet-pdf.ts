import { isWorkday, type Day } from '#contract/days.ts';
import { durationText } from '#contract/features/care/staffing/rules.ts';
import { formatIn } from '#contract/format.ts';
import type { Caller } from '#server/access/actor.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { drawFooters, inks, printable, renderPdf, type Pdf } from '#server/platform/pdf.ts';
import { breathe } from '#server/platform/solver/solve.ts';
import { sheetWords } from './sheet-words.ts';
import type { Sheet, SheetRow, Stay } from './sheet.ts';

type Reader = Pick<Caller, 'center' | 'language' | 'now' | 'today'>;

const left = 24;
const top = 30;
const width = 794;
const rowHeight = 21;
const nameWidth = 108;
const daysWidth = 26;
const hoursWidth = 44;
const daysLeft = left + nameWidth;
const totalsLeft = left + width - daysWidth - hoursWidth;
const shade = '#f1ede6';
const amber = '#8a5a00';

const minutesOf = (stays: Stay[]) => stays.reduce((total, { minutes }) => total + (minutes ?? 0), 0);
const dayCountOf = (stays: Stay[]) => new Set(stays.map(({ date }) => date)).size;

/** A table of people by days, drawn from the current height, whose heading is repeated on each page. */
async function drawGrid(pdf: Pdf, { language }: Reader, sheet: Sheet, title: string, rows: SheetRow[]) {
  const words = sheetWords[language];
  const format = formatIn(language);
  const dayWidth = (totalsLeft - daysLeft) / sheet.days.length;
  let y = pdf.y;

  function centre(text: string, x: number, span: number, offset: number): void {
    pdf.text(text, x + (span - pdf.widthOfString(text)) / 2, y + offset, { lineBreak: false });
  }

  /** `drawDay` is given a way to write in the day's cell, at some distance from its top. */
  function drawLine(
    name: string,
    drawDay: (date: Day, write: (text: string, offset: number) => void) => void,
    [days, hours]: [string, string],
    isHeading = false,
  ): void {
    if (isHeading) pdf.rect(left, y, width, rowHeight).fill(inks.tint);
    const shown = printable(pdf.font(isHeading ? 'bold' : 'regular'), name).text;
    pdf.fontSize(7.5).fillColor(isHeading ? inks.brand : inks.text);
    const isLong = pdf.widthOfString(shown) > nameWidth - 8;
    const box = { width: nameWidth - 8, height: rowHeight, ellipsis: true, lineGap: -1 };
    pdf.fontSize(isLong ? 6.5 : 7.5).text(shown, left + 4, y + (isLong ? 2 : 5.5), box);
    for (const [index, date] of sheet.days.entries()) {
      const x = daysLeft + index * dayWidth;
      if (!isWorkday(date) || sheet.closed.has(date)) pdf.rect(x, y, dayWidth, rowHeight).fill(shade);
      pdf.font(isHeading ? 'bold' : 'regular').fillColor(isHeading ? inks.brand : inks.text);
      drawDay(date, (text, offset) => centre(text, x, dayWidth, offset));
    }
    pdf
      .font('bold')
      .fontSize(7.5)
      .fillColor(isHeading ? inks.brand : inks.text);
    centre(days, totalsLeft, daysWidth, 5.5);
    centre(hours, totalsLeft + daysWidth, hoursWidth, 5.5);

    for (let index = 0; index <= sheet.days.length; index++)
      pdf.moveTo(daysLeft + index * dayWidth, y).lineTo(daysLeft + index * dayWidth, y + rowHeight);
    y += rowHeight;
    pdf
      .moveTo(left, y)
      .lineTo(left + width, y)
      .lineWidth(0.4)
      .stroke(inks.rule);
  }

  function drawHeading(): void {
    function drawDay(date: Day, write: (text: string, offset: number) => void): void {
      pdf.fontSize(6);
      write(format.shortWeekday(date).slice(0, 2), 2);
      pdf.fontSize(7.5);
      write(String(Number(date.slice(8))), 9.5);
    }
    drawLine(title, drawDay, [words.days, words.hours], true);
  }

  function makeRoom(lines: number): boolean {
    if (y + lines * rowHeight <= pdf.page.height - 66) return false;
    pdf.addPage();
    y = top;
    return true;
  }

  makeRoom(3);
  drawHeading();
  for (const row of rows) {
    // The total stays with the last row.
    if (makeRoom(row === rows.at(-1) ? 2 : 1)) drawHeading();
    function drawDay(date: Day, write: (text: string, offset: number) => void): void {
      const stays = row.stays.filter((stay) => stay.date === date);
      const first = stays[0];
      const mark = row.marks.get(date);
      if (first) {
        pdf.fontSize(5.8);
        write(first.arrival + (stays.length > 1 ? '*' : ''), 2.5);
        write(stays.at(-1)?.departure ?? '?', 10.5);
      } else if (mark) {
        pdf.font(mark === 'absent' ? 'bold' : 'regular').fontSize(7.5);
        pdf.fillColor(mark === 'absent' ? amber : inks.quiet);
        write(mark === 'absent' ? 'A' : '–', 5.5);
      }
    }
    drawLine(row.name, drawDay, [String(dayCountOf(row.stays)), durationText(minutesOf(row.stays))]);
    await breathe();
  }

  function drawCount(date: Day, write: (text: string, offset: number) => void): void {
    pdf.fontSize(7.5);
    write(String(rows.filter(({ stays }) => stays.some((stay) => stay.date === date)).length || ''), 5.5);
  }
  const days = rows.reduce((total, { stays }) => total + dayCountOf(stays), 0);
  drawLine(
    words.total,
    drawCount,
    [String(days), durationText(minutesOf(rows.flatMap(({ stays }) => stays)))],
    true,
  );
  pdf.y = y + 16;
}

/** An absence's reason is never printed: the sheet is shown to inspectors and funders. */
export async function renderSheet(reader: Reader, sheet: Sheet): Promise<FileAnswer> {
  const { center, language, now, today } = reader;
  const words = sheetWords[language];
  const format = formatIn(language);
  const title = `${words.title} · ${format.month(sheet.month)}`;
  const content = await renderPdf(
    { title, author: center.name, date: now, layout: 'landscape' },
    async (pdf) => {
      const about = [
        printable(pdf, center.name).text,
        sheet.sectionName && printable(pdf, sheet.sectionName).text,
        words.printedOn(format.longDate(today)),
        center.isDemo && words.demo,
      ];
      pdf.rect(0, 0, pdf.page.width, 10).fill(inks.brand);
      pdf.font('bold').fontSize(18).text(title, left, top, { width });
      pdf
        .font('regular')
        .fontSize(9.5)
        .fillColor(inks.quiet)
        .text(about.filter(Boolean).join(' · '), { width });
      pdf.y += 10;

      if (sheet.children.length > 0) await drawGrid(pdf, reader, sheet, words.children, sheet.children);
      if (sheet.staff.length > 0) await drawGrid(pdf, reader, sheet, words.staff, sheet.staff);
      if (sheet.children.length + sheet.staff.length === 0) pdf.fontSize(11).text(words.none);

      for (let page = 0; page < pdf.bufferedPageRange().count; page++) {
        pdf.switchToPage(page);
        pdf.font('regular').fontSize(7).fillColor(inks.quiet);
        pdf.text(words.legend, left, pdf.page.height - 63, { width, height: 12, align: 'center' });
      }
      drawFooters(pdf, (page, pages) => `${title} · ${page} / ${pages}`);
    },
  );
  return { name: `${words.fileName}-${sheet.month}.pdf`, content };
}

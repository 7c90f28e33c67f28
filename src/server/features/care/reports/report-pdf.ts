import type { Report, ReportFilters } from '#contract/features/care/reports/endpoints.ts';
import { reportWords } from '#contract/features/care/reports/wording.ts';
import { formatIn } from '#contract/format.ts';
import type { Caller } from '#server/access/actor.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { drawFooters, inks, printable, renderPdf, type Pdf } from '#server/platform/pdf.ts';
import { breathe } from '#server/platform/solver/solve.ts';
import { pdfWords } from './pdf-words.ts';

type Reader = Pick<Caller, 'center' | 'language' | 'now' | 'today'>;

const left = 52;
const width = 491;
/** A report's heading and its first lines stay together. */
const leastRoom = 150;

/** Several in a row print as one, so that no page comes out empty. */
const blankLines = /\n\s*\n/g;

const priorityInks = {
  haute: { ink: '#b42318', tint: '#fbe1ec' },
  moyenne: { ink: '#8a5a00', tint: '#fdeec7' },
  basse: { ink: inks.brand, tint: '#dcf0f4' },
};

const styles = {
  title: { font: 'bold', size: 26, ink: inks.brand },
  name: { font: 'bold', size: 14, ink: inks.text },
  strong: { font: 'bold', size: 11, ink: inks.text },
  body: { font: 'regular', size: 10.5, ink: inks.text },
  quiet: { font: 'regular', size: 9.5, ink: inks.quiet },
};

const joined = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' · ');

/** Writes a paragraph, over as many pages as it needs. False when a character could not be drawn. */
function write(pdf: Pdf, style: keyof typeof styles, paragraph: string | null, gap = 0): boolean {
  if (!paragraph) return true;
  const { font, size, ink } = styles[style];
  const { text, isWhole } = printable(pdf.font(font), paragraph.replace(blankLines, '\n\n'));
  pdf
    .fontSize(size)
    .fillColor(ink)
    .text(text, left, pdf.y + gap, { width, lineGap: 1 });
  return isWhole;
}

function drawBand(pdf: Pdf, { language }: Reader, { type, priority, date, time }: Report): void {
  const words = reportWords(language);
  const { ink, tint } = priorityInks[priority];
  const top = pdf.y;
  pdf.roundedRect(left, top, width, 26, 6).fill(tint);
  pdf.font('bold').fontSize(9.5).fillColor(ink);
  const box = { width: width - 20 };
  pdf.text(joined(words.types[type].toUpperCase(), words.priorities[priority]), left + 10, top + 6.5, box);
  const moment = words.moment(formatIn(language).longDate(date), time);
  pdf.fillColor(inks.text).text(moment, left + 10, top + 6.5, { ...box, align: 'right' });
  pdf.y = top + 26;
}

function drawReport(pdf: Pdf, reader: Reader, report: Report): void {
  const { language, center } = reader;
  const words = reportWords(language);
  const text = pdfWords[language];
  const { child, nanny, duration, childrenInvolved, changedAt } = report;
  pdf.y += 22;
  if (pdf.y + leastRoom > pdf.page.maxY()) pdf.addPage();
  drawBand(pdf, reader, report);

  const behaviour = joined(
    duration && text.fact(words.duration, duration),
    childrenInvolved !== null && text.fact(words.childrenInvolved, String(childrenInvolved)),
  );
  const signature = joined(
    text.writtenBy(words.author(nanny)),
    changedAt && text.changedOn(formatIn(language).instant(changedAt, center.timeZone)),
  );
  const drawn = [
    write(pdf, 'name', child.name, 10),
    write(pdf, 'quiet', words.ageAndGroup(child)),
    write(pdf, 'strong', report.summary, 8),
    write(pdf, 'body', report.details, 3),
    write(pdf, 'body', behaviour, 6),
    write(pdf, 'quiet', signature, 6),
  ];
  if (drawn.includes(false)) write(pdf, 'quiet', text.unprintable, 2);
}

/** Who has read a report is never printed: a PDF may be handed to one of the guardians. */
function render(reader: Reader, title: string, subtitle: string | null, listed: Report[]): Promise<Buffer> {
  const { center, language, now, today } = reader;
  const text = pdfWords[language];
  return renderPdf({ title, author: center.name, date: now }, async (pdf) => {
    pdf.rect(0, 0, pdf.page.width, 10).fill(inks.brand);
    write(pdf, 'title', title);
    write(pdf, 'strong', center.name);
    write(
      pdf,
      'quiet',
      joined(text.printedOn(formatIn(language).longDate(today)), center.isDemo && text.demo),
    );
    write(pdf, 'body', subtitle, 8);
    for (const report of listed) {
      drawReport(pdf, reader, report);
      await breathe();
    }
    drawFooters(pdf, text.footer);
  });
}

export async function renderReport(reader: Reader, report: Report): Promise<FileAnswer> {
  const text = pdfWords[reader.language];
  return {
    name: `${text.fileNames.report}-${report.date}-${report.child.name}.pdf`,
    content: await render(reader, text.report, null, [report]),
  };
}

/** The heading names the filters, so that a part of the history is not taken for the whole. */
export async function renderList(
  reader: Reader,
  listed: Report[],
  { recent, type, childId, q }: ReportFilters,
): Promise<FileAnswer> {
  const words = reportWords(reader.language);
  const text = pdfWords[reader.language];
  const childName = childId && listed[0]?.child.name;
  const subtitle = joined(
    listed.length === 0 ? text.none : text.count(listed.length),
    childName,
    type && words.types[type],
    recent && words.recent,
    q && text.search(q),
  );
  return {
    name: `${[text.fileNames.reports, reader.today, childName].filter(Boolean).join('-')}.pdf`,
    content: await render(reader, text.reports, subtitle, listed),
  };
}

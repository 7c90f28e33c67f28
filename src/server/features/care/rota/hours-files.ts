import { toHours } from '#contract/hours.ts';
import { breathe } from '#server/platform/solver/solve.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { writeCsv } from '#server/platform/csv.ts';
import { leaveNames } from '#contract/features/people/nannies/wording.ts';
import { leaveKinds } from '#contract/features/people/nannies/rules.ts';
import { hoursKeys, hoursTitles, signedDuration } from '#contract/features/care/rota/wording.ts';
import { formatIn } from '#contract/format.ts';
import { drawTable } from '#server/platform/pdf-table.ts';
import { drawSignatures } from '#server/platform/pdf-letter.ts';
import { PersonHours } from '#contract/features/care/rota/endpoints.ts';
import { type Pdf, inks, printable, renderPdf } from '#server/platform/pdf.ts';
import { type Month, weekdayOf } from '#contract/days.ts';
import type { Language } from '#contract/language.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import type { Caller } from '#server/access/actor.ts';

const words = {
  fr: {
    file: 'heures',
    title: "Relevé d'heures",
    name: 'Nom',
    day: 'Jour',
    days: 'jours',
    total: 'Total',
    closed: 'Fermé',
    away: 'Absence',
    open: 'Départs non pointés',
    employer: "L'employeur",
    signature: 'Date et signature',
    demo: 'Démonstration',
  },
  en: {
    file: 'hours',
    title: 'Timesheet',
    name: 'Name',
    day: 'Day',
    days: 'days',
    total: 'Total',
    closed: 'Closed',
    away: 'Leave',
    open: 'Missing departures',
    employer: 'The employer',
    signature: 'Date and signature',
    demo: 'Demonstration',
  },
};

/** Hours are decimal, as payroll software takes them. */
function tableOf(people: PersonHours[], language: Language) {
  const say = words[language];
  const keys = [...hoursKeys, 'runningBalance'] as const;
  return {
    titles: [
      say.name,
      ...keys.map((key) => `${hoursTitles[language][key]} (h)`),
      ...leaveKinds.map((kind) => `${leaveNames[language][kind]} (${say.days})`),
      say.open,
    ],
    rows: people.map((person) => [
      person.name,
      ...keys.map((key) => toHours(person[key])),
      ...leaveKinds.map((kind) => person.leaveDays[kind]),
      person.openShifts,
    ]),
  };
}

function drawSheet(pdf: Pdf, { center, language }: Caller, title: string, person: PersonHours): void {
  const say = words[language];
  const format = formatIn(language);
  const titles = hoursTitles[language];
  const { left } = pdf.page.margins;
  const cellsOf = (hours: Pick<PersonHours, (typeof hoursKeys)[number]>) =>
    hoursKeys.map((key) => (hours[key] === 0 ? '' : signedDuration(hours[key])));
  pdf.rect(0, 0, pdf.page.width, 10).fill(inks.brand);
  pdf.font('bold').fontSize(16).text(printable(pdf, person.name).text, left, 30);
  pdf.font('regular').fontSize(10).fillColor(inks.quiet);
  pdf.text([title, printable(pdf, center.name).text, center.isDemo && say.demo].filter(Boolean).join(' · '));
  pdf.y += 8;
  drawTable(
    pdf,
    [
      { title: say.day },
      ...hoursKeys.map((key) => ({ title: titles[key], width: key === 'contracted' ? 66 : 58 })),
    ],
    [
      ...person.days.map((day) => {
        const away = day.away && (day.away === 'closed' ? say.closed : leaveNames[language][day.away]);
        const label = [`${format.shortWeekday(day.date)} ${Number(day.date.slice(8))}`, day.clocked, away]
          .filter(Boolean)
          .join(' · ');
        return {
          cells: [label, ...cellsOf(day)],
          continues: weekdayOf(day.date) < 5 && day !== person.days.at(-1),
        };
      }),
      { cells: [say.total, ...cellsOf(person)] },
      {
        cells: [
          titles.runningBalance,
          ...hoursKeys.map((key) => (key === 'balance' ? signedDuration(person.runningBalance) : '')),
        ],
      },
    ],
  );
  pdf.y += 12;
  drawSignatures(
    pdf,
    [person.name, say.employer].map((name) => `${name} · ${say.signature}`),
  );
}

export async function writeHours(
  caller: Caller,
  month: Month,
  people: PersonHours[],
  extension: 'xlsx' | 'csv' | 'pdf',
): Promise<FileAnswer> {
  const { center, language, now } = caller;
  const name = `${words[language].file}-${month}.${extension}`;
  const { titles, rows } = tableOf(people, language);
  if (extension === 'csv') return { name, content: writeCsv(titles, rows) };
  if (extension === 'xlsx')
    return {
      name,
      content: await writeXlsx([
        { name: month, columns: titles.map((title) => ({ title, width: 20 })), rows },
      ]),
    };
  const title = `${words[language].title} · ${formatIn(language).month(month)}`;
  const content = await renderPdf({ title, author: center.name, date: now }, async (pdf) => {
    for (const [rank, person] of people.entries()) {
      if (rank > 0) pdf.addPage();
      drawSheet(pdf, caller, title, person);
      await breathe();
    }
  });
  return { name, content };
}

import { admissionLimits } from '#contract/features/office/admissions/rules.ts';
import { contactFields, type Column } from '#contract/features/office/roster-import/columns.ts';
import type { Language } from '#contract/language.ts';
import { fold } from '#contract/names.ts';
import type { Findings } from '#server/features/office/roster-import/findings.ts';
import { readingsOf } from '#server/features/office/roster-import/reading/dates.ts';
import { readCount } from '#server/features/office/roster-import/reading/figures.ts';
import * as say from '#server/features/office/roster-import/reading/sayings.ts';
import { sheetColumn } from '#server/features/office/roster-import/roster-sheet.ts';
import type { Received } from '#server/features/office/roster-import/study.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { Refusal, found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { faults } from '../admissions/messages.ts';
import { checkedGuardians, checkedWish } from '../admissions/wishes.ts';
import { badCount, noBirth, noStart, notKept } from './sayings.ts';

/* A waiting list is read as a roster is, with two more columns. */

const ownColumns = {
  requestedOn: {
    title: { fr: 'Date de la demande', en: 'Request date' },
    pattern: /^(date (de (la )?|d.)?(demande|(pre.?)?inscription)|demande (du|le)|request(ed)? (date|on))$/,
  },
  daysAWeek: {
    title: { fr: 'Jours par semaine', en: 'Days a week' },
    pattern: /^((nombre|nb) (de )?jours( par semaine)?|jours par semaine|days (a|per) week)$/,
  },
};

export async function writeRequestTemplate(language: Language): Promise<FileAnswer> {
  const child = [
    'lastName',
    'firstName',
    'birthDate',
    'entryDate',
    'exitDate',
    'monday',
    'tuesday',
    'wednesday',
    'thursday',
    'friday',
  ] as const;

  const shared: Column[] = [
    ...child.map((field) => `child.${field}` as const),
    ...contactFields.map((field) => `guardian.1.${field}` as const),
    ...contactFields.slice(0, 4).map((field) => `guardian.2.${field}` as const),
  ];
  const columns = [
    ...shared.map((column) => sheetColumn(column, language)),
    ...Object.values(ownColumns).map(({ title }) => ({ title: title[language], width: 20 })),
  ];
  const name = { fr: 'Demandes', en: 'Requests' }[language];
  return { name: `${name}.xlsx`, content: await writeXlsx([{ name, columns, rows: [] }]) };
}

export function readRequests(scope: Scope, { table, entries }: Received, findings: Findings) {
  const indexOf = (name: keyof typeof ownColumns) =>
    table.headings.findIndex((heading) => ownColumns[name].pattern.test(fold(heading)));
  const dateIndex = indexOf('requestedOn');
  const daysIndex = indexOf('daysAWeek');
  // The roster's reader knows neither of these columns, and warns of a child who is not born yet.
  findings.dropWarnings(
    ({ index, code }) => index === dateIndex || index === daysIndex || code === say.notBornYet.code,
  );
  const saysTooMuch = entries.some(
    ({ child, guardians }) =>
      child?.allergies || child?.care.hourlyRate || guardians.some(({ family }) => family),
  );
  if (saysTooMuch) findings.warn({}, notKept);

  return entries.flatMap(({ line, child, guardians }) => {
    if (!child || findings.problems.some((problem) => problem.line === line)) return [];
    const { name: childName, birthDate, care } = child;
    const { cells } = found(table.rows.find((row) => row.line === line));
    const dateCell = cells[dateIndex];
    const daysCell = cells[daysIndex];
    const from = care.contractStart ?? care.entryDate;
    const requestedOn = dateCell ? readingsOf(dateCell, scope.center.timeZone)['day-first'] : scope.today;
    const daysAWeek = daysCell ? readCount(1, 7)(daysCell) : null;
    if (!birthDate || !from) findings.problem({ line }, birthDate ? noStart : noBirth);
    if (!requestedOn || requestedOn > scope.today)
      findings.problem(
        { line, index: dateIndex },
        requestedOn ? { code: 'bad_date', ...faults.future } : say.badDate(dateCell ?? ''),
      );
    if (daysAWeek === undefined) findings.problem({ line, index: daysIndex }, badCount);
    if (guardians.length > admissionLimits.guardians)
      findings.problem({ line }, say.tooManyAdults(admissionLimits.guardians));
    if (!birthDate || !from) return [];
    try {
      const wish = checkedWish(scope, {
        childName,
        birthDate,
        from,
        until: care.contractEnd ?? care.exitDate,
        weeks: [care.week],
        daysAWeek,
      });
      const { address, postalCode, city } = guardians[0] ?? {};
      const named = guardians.map(({ name, email, phone }, rank) => ({
        name: name || email || phone || '',
        phone,
        email: rank > 0 && email === guardians[0]?.email ? null : email,
      }));
      return [
        {
          line,
          wish: { ...wish, requestedOn },
          section: care.section,
          family: { guardians: checkedGuardians(named), address, postalCode, city },
        },
      ];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      findings.problem(
        { line },
        { code: error.spec.code, ...(Object.values(error.spec.fields ?? {})[0] ?? error.spec.text) },
      );
      return [];
    }
  });
}

import { loadScored } from '../admissions/queries.ts';
import { inArray } from 'drizzle-orm';
import { groupBy } from '#contract/lists.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { takePlacesTurn } from '#server/features/planning/index.ts';
import { sheetColumn } from '#server/features/office/roster-import/roster-sheet.ts';
import { readingsOf } from '#server/features/office/roster-import/reading/dates.ts';
import { readCount } from '#server/features/office/roster-import/reading/figures.ts';
import { insertApplications, insertFamily } from '../admissions/writes.ts';
import { nameKey, fold } from '#contract/names.ts';
import { findSections } from '#server/features/people/index.ts';
import { checkedGuardians, checkedWish } from '../admissions/wishes.ts';
import type * as api from '#contract/features/office/admissions/endpoints.ts';
import { admissionLimits, liveStatuses } from '#contract/features/office/admissions/rules.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Refusal, found } from '#server/platform/refusal.ts';
import type { Received } from '#server/features/office/roster-import/study.ts';
import type { Language, Bilingual } from '#contract/language.ts';
import type { Input } from '#contract/endpoint.ts';
import { Findings, spellOut } from '#server/features/office/roster-import/findings.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import type { Column } from '#contract/features/office/roster-import/columns.ts';
import type { Caller } from '#server/access/actor.ts';
import { type ApplicationRow, applications, type FamilyRow } from '../admissions/tables.ts';
import * as say from '#server/features/office/roster-import/reading/sayings.ts';
import { faults } from '../admissions/messages.ts';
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
  const guardian = ['lastName', 'firstName', 'email', 'phone', 'address', 'postalCode', 'city'] as const;
  const shared: Column[] = [
    ...child.map((field) => `child.${field}` as const),
    ...guardian.map((field) => `guardian.1.${field}` as const),
    ...guardian.slice(0, 4).map((field) => `guardian.2.${field}` as const),
  ];
  const columns = [
    ...shared.map((column) => sheetColumn(column, language)),
    ...Object.values(ownColumns).map(({ title }) => ({ title: title[language], width: 20 })),
  ];
  const name = { fr: 'Demandes', en: 'Requests' }[language];
  return { name: `${name}.xlsx`, content: await writeXlsx([{ name, columns, rows: [] }]) };
}

const noStart = { code: 'no_start', fr: "Il manque la date d'entrée.", en: 'The entry date is missing.' };
const noBirth = {
  code: 'no_birth_date',
  fr: 'Il manque la date de naissance, ou celle qui est prévue.',
  en: 'The date of birth, or the expected one, is missing.',
};
const badCount = {
  code: 'bad_count',
  fr: 'Écrivez un nombre de jours, de 1 à 7.',
  en: 'Write a number of days, from 1 to 7.',
};
const alreadyListed = {
  code: 'already_listed',
  fr: 'Cette demande est déjà sur la liste : elle ne sera pas ajoutée.',
  en: 'This request is already on the list: it will not be added.',
};
const repeated = {
  code: 'repeated',
  fr: "Une ligne plus haut a le même enfant et les mêmes parents. Les deux sont ajoutées : effacez l'une si ce ne sont pas des jumeaux.",
  en: 'An earlier line has the same child and parents. Both are added: erase one unless they are twins.',
};
const unknownSection = {
  code: 'unknown_section',
  fr: "Cette section n'existe pas : l'enfant suivra celles de son âge.",
  en: 'There is no such section: the child will follow those of their age.',
};

/** This import has no choice of columns, nor of the order of dates, to send anyone to. */
const reworded: Record<string, Bilingual> = {
  column_unknown: {
    fr: "Cette colonne n'est pas reconnue et ne sera pas importée. Donnez-lui le titre du modèle.",
    en: 'This column is not recognised and will not be imported. Give it the template’s title.',
  },
  no_name_column: {
    fr: 'Aucune colonne ne donne le nom des enfants. Reprenez les titres du modèle.',
    en: 'No column gives the children’s names. Use the template’s titles.',
  },
  month_first: {
    fr: 'Cette date semble avoir le mois avant le jour. Écrivez-la comme 29/02/2024.',
    en: 'This date seems to have the month before the day. Write it as 29/02/2024 or 2024-02-29.',
  },
};
const notKept = {
  code: 'not_kept',
  fr: "Une demande ne garde ni allergie, ni tarif, ni revenu : notez-les à l'inscription.",
  en: 'A request keeps no allergy, price or income: record them at enrolment.',
};

function readRequests(scope: Scope, { table, entries }: Received, findings: Findings) {
  const indexOf = (name: keyof typeof ownColumns) =>
    table.headings.findIndex((heading) => ownColumns[name].pattern.test(fold(heading)));
  const dateIndex = indexOf('requestedOn');
  const daysIndex = indexOf('daysAWeek');
  findings.warnings.splice(
    0,
    Infinity,
    ...findings.warnings.filter(
      ({ index, code }) => index !== dateIndex && index !== daysIndex && code !== say.notBornYet.code,
    ),
  );
  if (
    entries.some(
      ({ child, guardians }) =>
        child?.allergies || child?.care.hourlyRate || guardians.some(({ family }) => family),
    )
  )
    findings.warn({}, notKept);

  return entries.flatMap(({ line, child, guardians }) => {
    if (!child || findings.problems.some((problem) => problem.line === line)) return [];
    const { name: childName, birthDate, care } = child;
    const { [dateIndex]: dateCell, [daysIndex]: daysCell } = found(
      table.rows.find((row) => row.line === line),
    ).cells;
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

export async function importRequests(
  caller: Caller,
  { preview }: Input<typeof api.importApplications>,
  received: Received,
) {
  const { language } = caller;
  await takePlacesTurn(caller);
  const findings = received.findings.copy();
  const read = readRequests(caller, received, findings);
  // Expected children often have no name yet, so the parents tell two of them apart.
  const keyOf = (
    { childName, birthDate }: Pick<ApplicationRow, 'childName' | 'birthDate'>,
    { guardians }: Pick<FamilyRow, 'guardians'>,
  ) => [nameKey(childName), birthDate, guardians[0] && nameKey(guardians[0].name)].join();
  const { scored } = await loadScored(caller, inArray(applications.status, [...liveStatuses, 'accepted']));
  const listed = groupBy(scored, ({ application, family }) => keyOf(application, family));
  const sections = await findSections(caller);
  const sectionOf = (section = '') => sections.find(({ name }) => fold(name) === fold(section));
  const seen = new Set<string>();
  const fresh = read.filter(({ line, wish, family, section }) => {
    const key = keyOf(wish, family);
    const isListed = listed.get(key)?.pop() !== undefined;
    if (isListed || seen.has(key)) findings.warn({ line }, isListed ? alreadyListed : repeated);
    if (!isListed && section && !sectionOf(section)) findings.warn({ line }, unknownSection);
    seen.add(key);
    return !isListed;
  });

  if (!preview && findings.problems.length === 0 && fresh.length > 0) {
    const familyIds = new Map<string, string>();
    const added = [];
    for (const { line, wish, family, section } of fresh) {
      // Lines with the very same parents, who can be reached, are siblings.
      const key = family.guardians.some(({ email, phone }) => email ?? phone)
        ? JSON.stringify(family.guardians)
        : String(line);
      const familyId = familyIds.get(key) ?? (await insertFamily(caller, { ...family, language })).id;
      familyIds.set(key, familyId);
      added.push({
        ...wish,
        familyId,
        status: 'waiting' as const,
        sectionId: sectionOf(section)?.id,
      });
    }
    await insertApplications(caller, added);
  }
  const { headings } = received.table;
  return {
    added: findings.problems.length > 0 ? 0 : fresh.length,
    known: read.length - fresh.length,
    problems: spellOut(
      findings.problems.map((it) => ({ ...it, ...reworded[it.code] })),
      headings,
      language,
    ),
    warnings: spellOut(
      findings.warnings.map((it) => ({ ...it, ...reworded[it.code] })),
      headings,
      language,
    ),
  };
}

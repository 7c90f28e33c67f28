import { writeCsv } from '#server/platform/csv.ts';
import { toHours } from '#contract/hours.ts';
import { loadYearFacts } from '#server/features/money/allowances/year-facts.ts';
import { loadPsuFacts } from '#server/features/money/psu/queries.ts';
import { loadParents } from '#server/features/people/index.ts';
import { joinName } from '#contract/names.ts';
import { incomeIn, psuRateIn } from '#server/features/money/tariffs/prices.ts';
import { guardianships } from '#server/features/people/children/tables.ts';
import { groupBy } from '#contract/lists.ts';
import { formatIn } from '#contract/format.ts';
import { findMissingTotals, hasAny } from '#server/features/money/declarations/declaration.ts';
import { endOf } from '#contract/features/money/contracts/rules.ts';
import { declaredOn, psuRateOn } from '#server/features/money/psu/rules.ts';
import { csvType } from '#contract/csv.ts';
import { claimants } from './tables.ts';
import { cents, toEuros } from '#contract/money.ts';
import type * as api from '#contract/features/money/filoue/endpoints.ts';
import { addedHours } from '#server/features/money/allowances/report-rules.ts';
import {
  type SurveyGap,
  centerIdentifiers,
  schemes,
  surveyGaps,
} from '#contract/features/money/filoue/rules.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Day, daysOfYear, monthOf } from '#contract/days.ts';

/* The CAF's yearly survey: a row for each child on the PSU, with no name. */

const titles = [
  'Code CAF',
  'Numéro de dossier AFC',
  'IDEQU',
  'Allocataire (1 oui, 0 non)',
  'Numéro allocataire',
  'Régime (1 général, 2 MSA, 3 autre)',
  'Date de naissance',
  'Code postal',
  'Commune',
  'Heures facturées',
  'Heures de présence',
  'Montant facturé',
  'Montant horaire',
  "Taux d'effort (%)",
  'Premier jour',
  'Dernier jour',
];

const within = (day: Day, { start, end }: { start: Day; end: Day }) =>
  day < start ? start : day > end ? end : day;

async function loadSurvey(scope: Scope, year: number) {
  const { tx, today } = scope;
  const span = daysOfYear(year);
  const facts = await loadYearFacts(scope, year, monthOf(today));
  const psu = await loadPsuFacts(tx);
  const payers = new Map((await loadParents(tx, undefined)).map((it) => [it.id, it]));
  const files = new Map((await tx.select().from(claimants)).map((it) => [it.parentId, it]));
  const links = groupBy(
    await tx.select().from(guardianships).orderBy(guardianships.position),
    ({ childId }) => childId,
  );
  const untotalled = new Set((await findMissingTotals(scope, facts)).map(({ child }) => child.id));
  const byChild = groupBy(facts.rows, ({ childId }) => childId);

  const all = facts.children.flatMap((child) => {
    const hours = addedHours((byChild.get(child.id) ?? []).map((row) => row.psu));
    if (!hasAny(hours) || child.erasedAt) return [];
    const own = (facts.signed.get(child.id) ?? []).filter(
      (it) => it.tariff === 'psu' && it.firstDay <= span.end && endOf(it) >= span.start,
    );
    const last = own.at(-1);
    const holderId = last?.parentId ?? last?.householdParentId;
    const family = [
      ...new Set([holderId ?? [], (links.get(child.id) ?? []).map(({ parentId }) => parentId)].flat()),
    ];
    // Parents who share a contract live as one household, whichever of them holds the number or gave the address.
    const household = (last?.parentId ? [last.parentId] : family).flatMap((id) => payers.get(id) ?? []);
    const file = household.map(({ id }) => files.get(id)).find((it) => it?.cafNumber ?? it?.scheme);
    const home = household.find(({ postalCode, city }) => postalCode && city);

    const isCarried = facts.carried.some(({ childId }) => childId === child.id);
    const firstDay = (isCarried ? child.entryDate : null) ?? own[0]?.firstDay ?? span.start;
    const lastDay = within(own.map(endOf).toSorted().at(-1) ?? child.exitDate ?? span.end, span);
    const isScaled = last
      ? last.hourlyRate === null && incomeIn(psu, last, monthOf(lastDay)) !== 'undeclared'
      : declaredOn(psu, family[0] ?? '', lastDay);
    const effort = last
      ? psuRateIn(psu, last, monthOf(lastDay)).effort
      : psuRateOn(psu, family[0] ?? null, lastDay).effort;

    const lacks: Record<SurveyGap, boolean> = {
      birthDate: !child.birthDate,
      scheme: !file?.scheme && !last?.isPlaced,
      cafNumber: !file?.cafNumber && file?.scheme !== 'other' && !last?.isPlaced,
      town: !home,
      attendance: hours.attendedMinutes === 0,
      totals: untotalled.has(child.id),
      entryDate: isCarried && !child.entryDate,
    };
    return {
      child,
      parent: household[0] ? { id: household[0].id, name: joinName(household[0]) } : null,
      objects: family.some((id) => files.get(id)?.objectsToSurvey),
      missing: surveyGaps.filter((gap) => lacks[gap]),
      cells: [
        file?.cafNumber ? 1 : 0,
        file?.cafNumber,
        file?.scheme ? schemes.indexOf(file.scheme) + 1 : null,
        child.birthDate && formatIn('fr').date(child.birthDate),
        home?.postalCode,
        home?.city,
        toHours(hours.billedMinutes),
        toHours(hours.attendedMinutes),
        toEuros(hours.amount),
        hours.billedMinutes > 0
          ? toEuros(cents(Math.round((60 * hours.amount) / hours.billedMinutes)))
          : null,
        isScaled ? (effort / 10_000).toFixed(4).replace('.', ',') : null,
        formatIn('fr').date(within(firstDay, span)),
        formatIn('fr').date(lastDay),
      ],
    };
  });
  const rows = all.filter(({ objects }) => !objects);
  return {
    rows,
    objections: all.length - rows.length,
    settings: facts.settings,
    draftMonths: facts.draftMonths,
  };
}

export async function checkSurvey(scope: Scope, { year }: { year: number }): Promise<api.SurveyCheck> {
  const { rows, objections, settings, draftMonths } = await loadSurvey(scope, year);
  return {
    rows: rows.length,
    objections,
    draftMonths,
    missingOfCenter: centerIdentifiers.filter((name) => !settings[name]),
    incomplete: rows.filter(({ missing }) => missing.length > 0),
  };
}

export async function exportSurvey(scope: Scope, { year }: { year: number }) {
  const { rows, settings } = await loadSurvey(scope, year);
  // Not in the order of the names, which would give them away.
  const shuffled = rows.toSorted((a, b) => a.child.id.localeCompare(b.child.id));
  const content = writeCsv(
    titles,
    shuffled.map(({ cells }) => [...centerIdentifiers.map((name) => settings[name]), ...cells]),
  );
  return { name: `filoue-${year}.csv`, type: csvType, content };
}

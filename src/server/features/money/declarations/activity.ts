import { totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { toEuros } from '#contract/money.ts';
import { sectionIdOn } from '#contract/features/people/sections/rules.ts';
import { placements } from '#server/features/people/sections/tables.ts';
import { periodName } from '#contract/features/money/allowances/rules.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { nothingToReport } from './messages.ts';
import { monthOf, yearOf } from '#contract/days.ts';
import { guardianships } from '#server/features/people/children/tables.ts';
import { groupBy, groupsOf } from '#contract/lists.ts';
import { formatIn } from '#contract/format.ts';
import { fold } from '#contract/names.ts';
import { eq, isNull } from 'drizzle-orm';
import { drawFigures, renderLetter } from '#server/platform/pdf-letter.ts';
import { addedHours, capacityMinutes } from '#server/features/money/allowances/report-rules.ts';
import { type YearFacts, loadYearFacts } from '#server/features/money/allowances/year-facts.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Pdf } from '#server/platform/pdf.ts';
import { type Bar, drawBars } from '#server/platform/pdf-bars.ts';

/* The year's activity, for a board or a town. It gives counts and bands, from which no family can be told. */

const format = formatIn('fr');
const hours = (minutes: number) => `${format.number(Math.round(minutes / 60))} h`;
const fewestInATown = 3;
const priceBands = [100, 200, 300, 400, 600, 800];
const ageBands = ["Moins d'1 an", '1 an', '2 ans', '3 ans', '4 ans et plus'];

const countBar = (label: string, count: number): Bar => ({
  label,
  values: [count],
  written: `${count} enfant${count > 1 ? 's' : ''}`,
});

function ageBars({ children, year }: YearFacts): Bar[] {
  const bands = children.map(
    ({ birthDate }) =>
      (birthDate && ageBands[Math.max(0, Math.min(4, year - yearOf(birthDate)))]) ?? 'Non renseigné',
  );
  return [...ageBands, 'Non renseigné']
    .map((label) => countBar(label, bands.filter((it) => it === label).length))
    .filter(({ values }) => values[0]);
}

function townBars(towns: (string | null)[]): Bar[] {
  const groups = groupsOf(
    towns.filter((town) => town !== null),
    (town) => fold(town).replace(/\W+/g, ' '),
  );
  const named = groups.filter((same) => same.length >= fewestInATown).toSorted((a, b) => b.length - a.length);
  const others = groups.flat().length - named.flat().length;
  return [
    ...named.map((same) => countBar(same[0], same.length)),
    countBar('Autres communes', others),
    countBar('Non renseignée', towns.filter((town) => town === null).length),
  ].filter(({ values }) => values[0]);
}

function priceBars({ rows }: YearFacts): Bar[] {
  const prices = groupsOf(
    rows.filter(({ billedDays }) => billedDays === 0),
    ({ childId }) => childId,
  )
    .map(addedHours)
    .filter(({ billedMinutes }) => billedMinutes > 0)
    .map(({ amount, billedMinutes }) => Math.round((60 * amount) / billedMinutes));
  return [0, ...priceBands]
    .map((from, index) => {
      const to = priceBands[index];
      const label = to ? `De ${from / 100} à moins de ${to / 100} €` : `${from / 100} € et plus`;
      return countBar(label, prices.filter((price) => price >= from && price < (to ?? Infinity)).length);
    })
    .filter(({ values }) => values[0]);
}

/** Each section's occupancy, over the days on which times were recorded here. */
async function sectionBars(
  { tx, today }: Scope,
  { days, capacity, periods, openDaysOf, carriedUntil }: YearFacts,
): Promise<Bar[]> {
  const moves = await tx
    .select({ childId: placements.childId, sectionId: placements.sectionId, from: placements.fromDay })
    .from(placements)
    .orderBy(placements.fromDay);
  const placed = groupBy(moves, ({ childId }) => childId);
  const timed = new Set(days.filter(({ minutes }) => minutes > 0).map(({ date }) => date));
  const open = periods
    .filter((month) => month !== carriedUntil)
    .flatMap((month) => openDaysOf(month, today))
    .filter(({ date }) => timed.has(date));
  const bySection = groupBy(days, ({ childId, date }) => sectionIdOn(placed.get(childId) ?? [], date));
  const barOf = (label: string, attended: number, offered: number): Bar[] => {
    const percent = (100 * attended) / offered;
    return offered > 0 ? [{ label, values: [percent], written: format.percent(percent) }] : [];
  };
  return [
    ...capacity.sections.flatMap(({ id, name, places }) =>
      barOf(name, totalMinutes(bySection.get(id) ?? []), places * totalMinutes(open)),
    ),
    ...barOf('Toute la structure', totalMinutes(days), capacityMinutes(open)),
  ];
}

export async function prepareActivity(scope: Scope, { year }: { year: number }) {
  const { tx, today, now } = scope;
  const facts = await loadYearFacts(scope, year, monthOf(today));
  const { rows, children, settings, carriedUntil } = facts;
  if (rows.length === 0) throw nothingToReport(year);

  const homes = await tx
    .selectDistinctOn([guardianships.childId], { childId: guardianships.childId, city: parents.city })
    .from(guardianships)
    .innerJoin(parents, eq(parents.id, guardianships.parentId))
    .orderBy(guardianships.childId, isNull(parents.city), guardianships.position);
  const towns = children.map(({ id }) => homes.find(({ childId }) => childId === id)?.city ?? null);
  const sections = await sectionBars(scope, facts);
  const total = addedHours(rows);
  const months = groupsOf(rows, ({ month }) => month).map((same) => ({
    month: same[0].month,
    label: periodName(same[0].month, carriedUntil, 'fr'),
    ...addedHours(same),
  }));
  // The other tool's months are one figure, which would dwarf the others.
  const carried = months.find(({ month }) => month === carriedUntil);
  const own = months.filter((it) => it !== carried);
  const openDays = facts.periods.flatMap((month) => facts.openDaysOf(month, today));
  const subtitle = `Année ${year}${year >= yearOf(today) ? `, provisoire au ${format.longDate(today)}` : ''}`;

  function draw(pdf: Pdf): void {
    drawFigures(
      pdf,
      ['Enfants accueillis', String(children.length)],
      [
        ['Places', String(openDays.at(-1)?.places ?? '–')],
        ["Jours d'ouverture", String(openDays.length)],
        ['Heures facturées', hours(total.billedMinutes)],
        [
          'Journées facturées, pour les accueils à la journée',
          format.number(rows.reduce((days, { billedDays }) => days + billedDays, 0)),
        ],
        ['Heures de présence', hours(total.attendedMinutes)],
        ['Facturé aux familles', format.money(toEuros(total.amount))],
      ],
    );
    drawBars(pdf, 'Âge des enfants', ageBars(facts), { note: `Au 31 décembre ${year}.` });
    drawBars(pdf, 'Communes', townBars(towns), {
      note: `Celles de moins de ${fewestInATown} enfants sont regroupées.`,
    });
    drawBars(pdf, 'Occupation', sections, {
      most: 100,
      note: 'Heures de présence sur heures offertes, les jours où les présences ont été pointées.',
    });
    drawBars(pdf, "Prix d'une heure", priceBars(facts), {
      note: "Prix moyen de l'année, pour les enfants facturés à l'heure.",
    });
    drawBars(
      pdf,
      'Heures par mois',
      own.map((it) => ({
        label: it.label,
        values: [it.billedMinutes, it.attendedMinutes],
        written: `${hours(it.billedMinutes)} · ${hours(it.attendedMinutes)}`,
      })),
      {
        note: `Facturées (foncé), puis de présence (clair). Un accueil à la journée ne facture pas d'heures.${carried ? ` ${carried.label} : ${hours(carried.billedMinutes)} · ${hours(carried.attendedMinutes)}.` : ''}`,
      },
    );
    drawBars(
      pdf,
      'Facturé aux familles par mois',
      own.map(({ label, amount }) => ({ label, values: [amount], written: format.money(toEuros(amount)) })),
      {
        note: `Hors cotisations et frais qui ne comptent pas pour la CAF.${carried ? ` ${carried.label} : ${format.money(toEuros(carried.amount))}.` : ''}`,
      },
    );
  }

  return async () => ({
    name: `rapport-activite-${year}.pdf`,
    content: await renderLetter({ title: 'Rapport d’activité', subtitle, from: settings, today, now }, draw),
  });
}

import { addDays, type Day } from '#contract/days.ts';
import type { Price } from '#contract/features/money/contracts/endpoints.ts';
import { firstMondayOf, type SettlingIn } from '#contract/features/money/contracts/rules.ts';
import { capitalise, formatIn } from '#contract/format.ts';
import { dayOfWeekday, minutesOfAll, toHours } from '#contract/hours.ts';
import { skippedMonthsOf } from '#server/features/money/tariffs/month-weights.ts';
import { ruleOn, type DatedRule } from '#server/features/money/tariffs/rules.ts';
import type { TableColumn, TableRow } from '#server/platform/pdf-table.ts';
import type { ContractRow } from './tables.ts';

/* What the contract to sign says. In French, like the invoices. */

type Line = [string, string];

const format = formatIn('fr');
const hours = (count: number) => `${format.number(count)} h`;
const counted = (count: number, noun: string) => `${count} ${noun}${count > 1 ? 's' : ''}`;

export function preambleOf(
  { kind, amendsId, firstDay }: ContractRow,
  child: { name: string; birthDate: Day | null },
  center: string,
  family: string[],
): string {
  const born = child.birthDate ? ` (date de naissance : ${format.date(child.birthDate)})` : '';
  const parties = `Entre la structure « ${center} » et ${format.list(family) || 'la famille'}`;
  const care = `l’accueil ${kind === 'regular' ? 'régulier' : 'occasionnel'} de l’enfant ${child.name}${born}`;
  const replaces = amendsId
    ? ` Cet avenant remplace le contrat précédent à partir du ${format.longDate(firstDay)}.`
    : '';
  return `${parties}, pour ${care}.${replaces}`;
}

/** A week a row, so that the contract fits on one page. */
export function hoursTable(contract: ContractRow): [TableColumn[], TableRow[]] {
  const { weeks } = contract;
  const weekdays = [...new Set(weeks.flat().map(({ weekday }) => weekday))].toSorted((a, b) => a - b);
  const titleOf = (weekday: number) => capitalise(format.shortWeekday(dayOfWeekday(weekday)));

  const rows = weeks.map((week, index) => ({
    cells: [
      weeks.length > 1 ? `Semaine ${'AB'[index]}` : 'Chaque semaine',
      ...weekdays.map((weekday) => {
        const slots = week.filter((slot) => slot.weekday === weekday);
        return slots.map(({ start, end }) => `${start}–\n${end}`).join('\n') || '–';
      }),
      hours(toHours(minutesOfAll(week))),
    ],
  }));
  const days = weekdays.map((weekday) => ({ title: titleOf(weekday), width: 52 }));
  return [[{ title: 'Arrivée et départ' }, ...days, { title: 'Total', width: 60 }], rows];
}

function rateLine({ tariff, hourlyRate }: ContractRow, { rate }: Price): Line {
  if (tariff === 'per_day') return ['Prix de la journée', format.money(rate)];
  return [
    tariff === 'psu' && hourlyRate === null ? 'Prix de l’heure (barème PSU)' : 'Prix de l’heure',
    format.money(rate),
  ];
}

export function figuresOf(contract: ContractRow, price: Price): [Line, Line[]] {
  const { days, instalments, instalment, firstInstalment, lastInstalment } = price;
  const reserved: Line = ['Jours réservés, hors fermetures et congés', format.number(days)];
  const total: Line = ['Total du contrat', format.money(price.total)];
  if (instalments === 0) return [rateLine(contract, price), days > 0 ? [reserved, total] : []];
  const details: Line[] = [
    rateLine(contract, price),
    reserved,
    ['Heures du contrat', `${hours(price.hours)}, soit ${hours(price.monthlyHours)} par mensualité`],
    ...(firstInstalment === instalment
      ? []
      : [['Première mensualité', format.money(firstInstalment)] as Line]),
    lastInstalment === instalment
      ? total
      : [`${total[0]} (dernière mensualité : ${format.money(lastInstalment)})`, total[1]],
  ];
  const count = counted(instalments, 'mensualité');
  const isEven = Math.abs(instalments * instalment - price.total) < 1;
  const main: Line = [isEven ? `${count} de` : `${count}, pour un mois complet`, format.money(instalment)];
  return [main, details];
}

function billingClause({ kind, tariff }: ContractRow, toleranceMinutes: number): string {
  if (tariff === 'per_day')
    return 'Chaque mois, les journées prévues ou effectuées sont facturées au tarif du jour.';
  const tolerance =
    toleranceMinutes > 0 ? `, passé une tolérance de ${counted(toleranceMinutes, 'minute')}` : '';
  const due =
    kind === 'regular'
      ? 'Les heures réservées sont dues, même inutilisées. Les heures faites en plus s’ajoutent à la mensualité.'
      : 'Chaque mois, les heures réservées et les heures faites en plus sont facturées.';
  return `${due} Toute demi-heure commencée est due${tolerance}.`;
}

export function endClause({ firstDay, endedOn, endReason }: ContractRow): string | false {
  if (!endedOn) return false;
  if (endReason === 'amended')
    return `Un avenant remplace ce contrat à partir du ${format.longDate(addDays(endedOn, 1))}.`;
  return endedOn < firstDay
    ? 'Ce contrat est annulé.'
    : `Ce contrat est résilié au ${format.longDate(endedOn)}.`;
}

const settlingInWords: Record<SettlingIn['billing'], string> = {
  reserved: 'facturée comme les autres jours',
  attended: 'facturée selon la présence',
  free: 'gratuite',
};

/** The rules that it states are those of its first day. */
export function clausesOf(contract: ContractRow, rules: DatedRule[]): string[] {
  const skipped = skippedMonthsOf(contract).map((month) => format.month(month));
  const { kind, tariff, hourlyRate, parentId, weeks, leave, firstDay: start, settlingIn } = contract;
  const periods = leave.map(
    ({ firstDay, lastDay }) => `du ${format.date(firstDay)} au ${format.date(lastDay)}`,
  );
  const waiting = ruleOn(rules, 'illnessWaitingDays', start);
  const illness =
    waiting > 0 ? `après une carence de ${counted(waiting, 'jour')} de calendrier` : 'dès le premier jour';
  return [
    weeks.length > 1 &&
      `Les deux semaines alternent. Celle du ${format.longDate(firstMondayOf(contract, 0))} est une semaine A.`,
    leave.length > 0 && `Rien n’est réservé pendant les congés : ${format.list(periods)}.`,
    settlingIn !== null &&
      `La période d’adaptation, jusqu’au ${format.longDate(settlingIn.lastDay)}, est ${settlingInWords[settlingIn.billing]}.`,
    skipped.length > 0 && `Il n’y a pas de mensualité en ${format.list(skipped)}.`,
    billingClause(contract, ruleOn(rules, 'toleranceMinutes', start)),
    `Sont déduites dès le premier jour : une fermeture non prévue au contrat, l’hospitalisation et l’éviction par le médecin de la structure. La maladie avec certificat est déduite ${illness}.`,
    tariff === 'psu' &&
      hourlyRate === null &&
      'Le prix de l’heure suit le barème national et les ressources du foyer : il est révisé quand l’un ou l’autre change.',
    kind === 'regular' &&
      tariff !== 'per_day' &&
      'Un avenant ou une fin anticipée donne lieu à une régularisation entre les heures dues et les mensualités facturées.',
    !parentId && 'La facture est répartie entre les responsables de l’enfant, selon la part de chacun.',
    endClause(contract),
  ].filter((clause) => clause !== false);
}

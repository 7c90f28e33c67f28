import { of } from '#contract/elision.ts';
import type { ReservedHours } from '#contract/features/money/contracts/rules.ts';
import { formatIn } from '#contract/format.ts';
import { toHours } from '#contract/hours.ts';
import type { Language } from '#contract/language.ts';
import { opposite, type Euros } from '#contract/money.ts';
import type { InvoiceLine } from './lines.ts';
import type { CountedKind, DayRemark } from './rules.ts';

/* The same words on the page, in the CSV and on the invoice, so that a parent can set one beside another. */

type HourKind = CountedKind | 'instalment' | 'settlement';

interface Words {
  lines: Record<HourKind | 'days' | 'unpriced', string>;
  rank: (rank: number, count: number) => string;
  partMonth: string;
  days: (count: number) => string;
  share: (share: string, whole: string) => string;
  forInformation: (hours: string, rate: string) => string;
  settled: (due: string, billed: string) => string;
  remarks: Record<DayRemark, string>;
  noDeparture: string;
}

const words: Record<Language, Words> = {
  fr: {
    lines: {
      instalment: 'Mensualité',
      settlement: 'Régularisation du contrat',
      reserved: 'Heures réservées',
      booked: 'Réservations ponctuelles',
      attended: 'Heures de présence',
      extra: 'Heures supplémentaires',
      settling_in: 'Heures d’adaptation',
      deduction: 'Heures déduites',
      days: 'Accueil',
      unpriced: "Contrat à l'heure",
    },
    partMonth: 'mois incomplet',
    days: (count) => `${count} ${count > 1 ? 'jours' : 'jour'}`,
    share: (share, whole) => `Part de ${share} sur ${whole}`,
    forInformation: (hours, rate) => `soit ${hours} à ${rate}`,
    settled: (due, billed) => `${due} dus, moins ${billed} de mensualités`,
    rank: (rank, count) => `${rank} sur ${count}`,
    remarks: {
      closure: 'Fermeture',
      deducted: 'Absence déduite',
      waiting: 'Délai de carence',
      settling_in: 'Adaptation',
      booked: 'Réservation ponctuelle',
    },
    noDeparture: 'Départ non pointé',
  },
  en: {
    lines: {
      instalment: 'Instalment',
      settlement: 'Contract settlement',
      reserved: 'Reserved hours',
      booked: 'One-off bookings',
      attended: 'Hours attended',
      extra: 'Extra hours',
      settling_in: 'Settling-in hours',
      deduction: 'Hours deducted',
      days: 'Care',
      unpriced: 'Hourly contract',
    },
    partMonth: 'part of a month',
    days: (count) => `${count} ${count === 1 ? 'day' : 'days'}`,
    share: (share, whole) => `${share} share of ${whole}`,
    forInformation: (hours, rate) => `that is ${hours} at ${rate}`,
    settled: (due, billed) => `${due} due, less ${billed} of instalments`,
    rank: (rank, count) => `${rank} of ${count}`,
    remarks: {
      closure: 'Closure',
      deducted: 'Absence deducted',
      waiting: 'Waiting period',
      settling_in: 'Settling-in',
      booked: 'One-off booking',
    },
    noDeparture: 'No departure recorded',
  },
};

interface LineWords {
  name: string;
  /** How the amount comes about, in a few words. */
  working: string;
  /** What follows the child's name in a spreadsheet, and the price that multiplies out. */
  cell: { remark: string; rate: Euros | null };
  /** Its row on an invoice, which is in French. Null: it has none. */
  printed: { label: string; quantity?: string; unitPrice?: Euros; note?: string } | null;
}

export function wordLine(line: InvoiceLine, language: Language): LineWords {
  const text = words[language];
  const { money, percent } = formatIn(language);
  const french = formatIn('fr');
  const { childName, amount } = line;
  const once = { quantity: '1', unitPrice: amount };

  switch (line.kind) {
    case 'days': {
      const [first, last] = line.period?.map((day) => french.date(day)) ?? [];
      const note = line.days > 1 ? `du ${first} au ${last}` : `le ${first}`;
      return {
        name: text.lines.days,
        working: `${text.days(line.days)} × ${money(line.rate)}`,
        cell: { remark: '', rate: line.rate },
        printed: {
          label: `Accueil ${of(childName)}`,
          quantity: text.days(line.days),
          unitPrice: line.rate,
          note,
        },
      };
    }
    // Its hours are rounded, and would not multiply out.
    case 'instalment': {
      const { rank, count, isPart } = line.instalment;
      const name = `${text.lines.instalment} ${text.rank(rank, count)}${isPart ? `, ${text.partMonth}` : ''}`;
      const hours = roundedHours(line.minutes, language);
      const rate = money(line.rate);
      return {
        name,
        working: text.forInformation(hours, rate),
        cell: { remark: name, rate: null },
        printed: {
          label: `${name} : ${childName}`,
          ...once,
          note: `pour information : ${hours} à ${rate}/h`,
        },
      };
    }
    case 'settlement': {
      const name = text.lines.settlement;
      const due = money(line.settlement.due);
      const billed = money(line.settlement.billed);
      const note = `${due} dus jusqu’à sa fin, moins ${billed} de mensualités`;
      return {
        name,
        working: text.settled(due, billed),
        cell: { remark: name, rate: null },
        printed: { label: `${name} : ${childName}`, ...once, note },
      };
    }
    case 'unpriced':
      return {
        name: text.lines.unpriced,
        working: text.days(line.days),
        cell: { remark: '', rate: null },
        printed: null,
      };
    case 'share':
      return {
        name: '',
        working: text.share(percent(line.share), money(amount)),
        cell: { remark: '', rate: null },
        printed: { label: `Votre part : ${percent(line.share)} de ${money(amount)}` },
      };
    case 'adjustment':
      return {
        name: line.reason,
        working: childName,
        cell: { remark: line.reason, rate: null },
        printed: { label: line.reason, ...once, note: childName },
      };
    default: {
      const name = text.lines[line.kind];
      const quantity = exactHours(Math.abs(line.minutes), language);
      const unitPrice = line.minutes < 0 ? opposite(line.rate) : line.rate;
      return {
        name,
        working: `${quantity} × ${money(line.rate)}`,
        cell: { remark: `${name} : ${exactHours(line.minutes, language)}`, rate: line.rate },
        printed: { label: `${name} : ${childName}`, quantity, unitPrice },
      };
    }
  }
}

/** "189,17 h": rounded, so for information only. */
function roundedHours(minutes: number, language: Language): string {
  return `${formatIn(language).number(toHours(minutes))}\u00a0h`;
}

/** "9,5 h", or "9 h 10" where decimals would not multiply out. */
export function exactHours(minutes: number, language: Language): string {
  if (minutes % 15 === 0) return roundedHours(minutes, language);
  const sign = minutes < 0 ? '-' : '';
  const length = Math.abs(minutes);
  return `${sign}${Math.floor(length / 60)}\u00a0h\u00a0${String(length % 60).padStart(2, '0')}`;
}

/** "08:20–17:10", or "08:20–?" without a departure. */
export function spanText(from: string, to: string | null): string {
  return `${from}–${to ?? '?'}`;
}

export function reservedText({ slots, ...whole }: ReservedHours): string {
  return (slots ?? [whole]).map(({ start, end }) => spanText(start, end)).join(', ');
}

export function dayRemarkText(
  { remark, stays }: { remark: DayRemark | null; stays: { to: string | null }[] },
  language: Language,
): string {
  if (remark) return words[language].remarks[remark];
  return stays.some(({ to }) => to === null) ? words[language].noDeparture : '';
}

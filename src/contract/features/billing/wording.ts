import { formatIn } from '../../format.ts';
import type { Language } from '../../language.ts';
import { toHours } from '../contracts/rules.ts';
import type { DayRemark, HourLineKind } from './rules.ts';

/* The same words on the page, in the CSV and on the invoice, so that a parent can set one beside another. */

interface Words {
  lines: Record<HourLineKind, string>;
  rank: (rank: number, count: number) => string;
  remarks: Record<DayRemark, string>;
  noDeparture: string;
}

const hourlyWords: Record<Language, Words> = {
  fr: {
    lines: {
      instalment: 'Mensualité',
      settlement: 'Régularisation du contrat',
      reserved: 'Heures réservées',
      attended: 'Heures de présence',
      extra: 'Heures supplémentaires',
      deduction: 'Heures déduites',
    },
    rank: (rank, count) => `${rank} sur ${count}`,
    remarks: { closure: 'Fermeture', deducted: 'Absence déduite', waiting: 'Délai de carence' },
    noDeparture: 'Départ non pointé',
  },
  en: {
    lines: {
      instalment: 'Instalment',
      settlement: 'Contract settlement',
      reserved: 'Reserved hours',
      attended: 'Hours attended',
      extra: 'Extra hours',
      deduction: 'Hours deducted',
    },
    rank: (rank, count) => `${rank} of ${count}`,
    remarks: { closure: 'Closure', deducted: 'Absence deducted', waiting: 'Waiting period' },
    noDeparture: 'No departure recorded',
  },
};

export function hourLineLabel(
  { kind, instalment }: { kind: HourLineKind; instalment?: { rank: number; count: number } },
  language: Language,
): string {
  const { lines, rank } = hourlyWords[language];
  return instalment ? `${lines[kind]} ${rank(instalment.rank, instalment.count)}` : lines[kind];
}

/** "189,17 h": rounded, so for information only. */
export function roundedHours(minutes: number, language: Language): string {
  return `${formatIn(language).number(toHours(minutes))}\u00a0h`;
}

/** "9,5 h", or "9 h 10" where decimals would not multiply out. */
export function exactHours(minutes: number, language: Language): string {
  if (minutes % 15 === 0) return roundedHours(minutes, language);
  const [sign, length] = [minutes < 0 ? '-' : '', Math.abs(minutes)];
  return `${sign}${Math.floor(length / 60)}\u00a0h\u00a0${String(length % 60).padStart(2, '0')}`;
}

/** "08:20–17:10", or "08:20–?" without a departure. */
export function spanText(from: string, to: string | null): string {
  return `${from}–${to ?? '?'}`;
}

export function dayRemarkText(
  { remark, stays }: { remark: DayRemark | null; stays: { to: string | null }[] },
  language: Language,
): string {
  const words = hourlyWords[language];
  if (remark) return words.remarks[remark];
  return stays.some(({ to }) => to === null) ? words.noDeparture : '';
}

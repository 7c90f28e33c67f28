import { spansText } from '#contract/hours.ts';
import { durationText } from '#contract/features/care/staffing/rules.ts';
import { capitalise, formatIn } from '#contract/format.ts';
import { averagedWeeks, qualifiedPercent } from './rules.ts';
import type { Gap, RotaShift, WorkLimits } from './endpoints.ts';
import type { Fault, Flag } from './check.ts';
import type { Bilingual, Language } from '#contract/language.ts';

const inFrench = {
  missing: (count: number) => `il manque ${count} adulte${count > 1 ? 's' : ''}`,
  two_adults: 'il faut deux adultes',
  qualified: 'personne de catégorie 1',
  share: (percent: string) =>
    `la catégorie 1 fait ${percent} des adultes requis, pour ${qualifiedPercent} % au moins`,
  limits: (hours: (key: keyof WorkLimits) => string) => ({
    day_hours: `plus de ${hours('dayHours')} h dans la journée`,
    day_rest: `moins de ${hours('dayRestHours')} h de repos depuis la veille`,
    break: `il faut ${hours('breakMinutes')} min de pause dès ${hours('breakAfterHours')} h de travail`,
    unavailable: 'ne peut pas travailler à ces heures',
    week_hours: `plus de ${hours('weekHours')} h dans la semaine`,
    average_hours: `plus de ${hours('averageHours')} h en moyenne sur ${averagedWeeks} semaines`,
    week_rest: `pas de repos de ${hours('weekRestHours')} h dans la semaine`,
  }),
  faults: {
    reversed: 'la fin doit suivre le début',
    bad_break: "une pause doit tenir dans l'horaire, sans en chevaucher une autre",
    overlap: 'deux horaires se chevauchent',
    away: 'cet horaire tombe pendant son absence',
  },
  colon: '\u00a0: ',
  pause: 'pause',
  off: 'repos',
};

const words: Bilingual<typeof inFrench> = {
  fr: inFrench,
  en: {
    missing: (count) => `${count} adult${count > 1 ? 's' : ''} missing`,
    two_adults: 'two adults are needed',
    qualified: 'nobody of category 1',
    share: (percent) =>
      `category 1 makes ${percent} of the adults required, for at least ${qualifiedPercent}%`,
    limits: (hours) => ({
      day_hours: `over ${hours('dayHours')} h in the day`,
      day_rest: `under ${hours('dayRestHours')} h of rest since the day before`,
      break: `a break of ${hours('breakMinutes')} min is due once ${hours('breakAfterHours')} h are worked`,
      unavailable: 'cannot work at these times',
      week_hours: `over ${hours('weekHours')} h in the week`,
      average_hours: `over ${hours('averageHours')} h on average over ${averagedWeeks} weeks`,
      week_rest: `no rest of ${hours('weekRestHours')} h in the week`,
    }),
    faults: {
      reversed: 'the end must follow the start',
      bad_break: 'a break must lie within the shift, and overlap no other',
      overlap: 'two shifts overlap',
      away: 'this shift falls in her leave',
    },
    colon: ': ',
    pause: 'break',
    off: 'off',
  },
};

const whenOf = (gap: Gap, language: Language) =>
  `${capitalise(formatIn(language).day(gap.date))}, ${spansText([gap])}${words[language].colon}`;

export const gapText = (gap: Gap, language: Language) =>
  whenOf(gap, language) + words[language].missing(gap.missing);

export function flagText(flag: Flag, limits: WorkLimits, language: Language): string {
  const say = words[language];
  const format = formatIn(language);
  if (flag.rule === 'qualified_share')
    return capitalise(format.month(flag.month)) + say.colon + say.share(format.percent(flag.percent));
  if ('missing' in flag)
    return flag.rule === 'ratio' ? gapText(flag, language) : whenOf(flag, language) + say[flag.rule];
  const who = 'date' in flag ? `${flag.name}, ${format.day(flag.date)}` : flag.name;
  return who + say.colon + say.limits((key) => format.number(limits[key]))[flag.rule];
}

export const faultText = ({ name, date, cause }: Fault, language: Language) =>
  `${name}, ${formatIn(language).day(date)}${words[language].colon}${words[language].faults[cause]}.`;

/** "08:00–16:30 (break 12:00–12:30)" */
export function shiftsText(
  shifts: readonly Pick<RotaShift, 'start' | 'end' | 'breaks'>[],
  language: Language,
): string {
  const { pause, off } = words[language];
  const texts = shifts.map(
    (shift) => spansText([shift]) + (shift.breaks.length > 0 ? ` (${pause} ${spansText(shift.breaks)})` : ''),
  );
  return texts.toSorted().join(', ') || off;
}

export const hoursTitles = {
  fr: {
    contracted: 'Contrat',
    planned: 'Prévu',
    worked: 'Travaillé',
    breaks: 'Pauses',
    leave: 'Absences',
    balance: 'Écart',
    runningBalance: 'Solde cumulé',
  },
  en: {
    contracted: 'Contracted',
    planned: 'Planned',
    worked: 'Worked',
    breaks: 'Breaks',
    leave: 'Leave',
    balance: 'Balance',
    runningBalance: 'Running balance',
  },
};
export const hoursKeys = ['contracted', 'planned', 'worked', 'breaks', 'leave', 'balance'] as const;

/** "-1 h 30" */
export const signedDuration = (minutes: number) => (minutes < 0 ? '-' : '') + durationText(Math.abs(minutes));

import { maxYearHours } from '#contract/features/money/takeover/rules.ts';
import { limits } from '#contract/limits.ts';
import { fold } from '#contract/names.ts';
import { bareCafNumber, isCafNumber } from '#contract/features/money/filoue/rules.ts';
import { type Span, maxSlotsADay, timeOfMinute } from '#contract/hours.ts';
import { type Cents, cents } from '#contract/money.ts';
import { readAmount } from '#server/features/money/index.ts';

/* Hours, amounts and choices, as people write them. Each function gives nothing for a cell that it cannot be sure of. */

const clockTime =
  /(\d{1,2})(?:(?: ?h(?:eures?)?(?: ?(\d\d)(?![h:\d]| h))?)|[:.]?(\d\d)(?::00)?)?(?: ?([ap])\.?m\b\.?)?/g;

const onlyConnectors = /^(\b(de|a|et|puis|from|to|and)\b|[\s\u2010-\u2015\u2212,;/&+|>→-])*$/;

/** "8h30-17h30", "de 8 h à 12 h et de 14 h à 18 h", "8:30am to 5pm". An empty list is a day off. */
export function readDayHours(cell: string): Span[] | undefined {
  const text = fold(cell);
  if (/^(0|non?|off|repos|abs(ente?)?|ferme)$/.test(text)) return [];
  // 8.50 may be half past eight.
  if (/\d\.(25|50|75)|\d,\d(?![\dh:])/.test(text)) return undefined;
  if (!onlyConnectors.test(text.replace(clockTime, ' '))) return undefined;

  const minutes = [...text.matchAll(clockTime)].map(([, hour, afterH, afterMark, half]) => {
    const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
    const rest = Number(afterH ?? afterMark ?? 0);
    return hours < 24 && rest < 60 ? 60 * hours + rest : NaN;
  });
  const isInOrder = minutes.every((minute, index) => minute >= (minutes[index - 1] ?? 0) + (index % 2));
  // "1:30-5:30" is an afternoon, not a night.
  if (minutes.length === 0 || minutes.length % 2 === 1 || !isInOrder || (minutes[0] ?? 0) < 4 * 60)
    return undefined;

  // A morning and an afternoon that touch are one stay.
  const bounds = minutes
    .filter((minute) => minutes.indexOf(minute) === minutes.lastIndexOf(minute))
    .map(timeOfMinute);
  const spans = bounds.flatMap((start, index) =>
    index % 2 === 0 ? { start, end: bounds[index + 1] ?? start } : [],
  );
  return spans.length <= maxSlotsADay ? spans : undefined;
}

/** A formula's result, such as 3083.3333333, is rounded. "36.000" could be two amounts, and is none. */
export function readSignedAmount(cell: string, mostEuros: number = limits.euros): Cents | undefined {
  const amount = /^-?\d{1,9}[.,]\d{4,}$/.test(cell)
    ? cents(Math.round(100 * Number(cell.replace(',', '.'))))
    : readAmount(cell);
  return amount !== undefined && Math.abs(amount) <= 100 * mostEuros ? amount : undefined;
}

export function readPositiveAmount(cell: string, mostEuros?: number): Cents | undefined {
  const amount = readSignedAmount(cell, mostEuros);
  return amount !== undefined && amount >= 0 ? amount : undefined;
}

/** Null: the family has not said, which takes the ceiling. */
export function readResources(cell: string): Cents | null | undefined {
  return /^(inconnue?s?|non communiquee?s?|plafond|unknown|ceiling)$/.test(fold(cell))
    ? null
    : readPositiveAmount(cell, 12 * limits.euros);
}

/** Above this, it is the price of a day or of a month. */
const highestHourlyRate = 20_00;

export function readHourlyRate(cell: string): Cents | undefined {
  const rate = readPositiveAmount(cell.replace(/ ?(\/|par |per |de l['’]|an )\s?h(eure|our|r)?$/i, ''));
  return rate !== undefined && rate <= highestHourlyRate ? rate : undefined;
}

/** "412,5", "412 h", "412h30" or "412:30". */
export function readHourCount(cell: string): number | undefined {
  const [, whole, minutes] = /^(\d[\d ]{0,4}?) ?[h:] ?([0-5]\d)(?::00)?$/i.exec(cell) ?? [];
  const hundredths = readPositiveAmount(cell.replace(/ ?h(eures?|ours?)?$/i, ''));
  const hours = whole ? Number(whole.replaceAll(' ', '')) + Number(minutes) / 60 : (hundredths ?? NaN) / 100;
  return hours <= maxYearHours && !cell.includes('€') ? hours : undefined;
}

export const readCount = (least: number, most: number) => (cell: string) => {
  const count = Number(/^(\d{1,2})(?:[.,]0+)?(?: (?:enfants?|mois))?$/i.exec(cell)?.[1]);
  return count >= least && count <= most ? count : undefined;
};

const oneOf =
  <Choice extends string>(patterns: Record<Choice, RegExp>) =>
  (cell: string) =>
    (Object.keys(patterns) as Choice[]).find((choice) => patterns[choice].test(fold(cell)));

export const readTariff = oneOf({
  psu: /^(tarif |bareme )?(psu|caf|cnaf)$/,
  imposed: /^(psu impose|imposed psu)$/,
  placed: /^(psu )?(ase|placed)$/,
  hourly: /^((tarif |prix )?(horaire|libre)|a l'heure|paje|cmg|hourly)$/,
  per_day: /^((a la )?journee|(par )?jour|journalier|per day|daily)$/,
});

export const readContractKind = oneOf({
  regular: /^(accueil )?(regulier|regular)$/,
  occasional: /^(accueil )?(occasionnel|occasional|ponctuel)$/,
});

export const readScheme = oneOf({
  general: /^(1|caf|rg|(regime )?general( \(?caf\)?)?)$/,
  msa: /^(2|msa|(regime )?agricole)$/,
  other: /^(3|autres?( regimes?)?|other)$/,
});

export function readCafNumber(cell: string): string | undefined {
  const bare = bareCafNumber(
    cell.replace(/^(\d+)[.,]0{1,2}$/, '$1').replace(/^(\d{1,3}),(\d{3})(?:,(\d{3}))?$/, '$1$2$3'),
  );
  return isCafNumber(bare) ? bare : undefined;
}

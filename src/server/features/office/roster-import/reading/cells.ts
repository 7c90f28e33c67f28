import { groups, type Group, type Sex } from '#contract/features/people/children/rules.ts';
import { Email, Phone } from '#contract/fields.ts';
import { fold, splitName } from '#contract/names.ts';

/* Each function reads one kind of cell, and gives nothing for a cell that it cannot be sure of. */

/** What people type to say that there is nothing to type. */
export const isBlank = (cell: string) => /^([-–—/.]*|n\/a|null|n\.c\.|neant|aucune?|none)$/.test(fold(cell));

/** Accents that went through the wrong encoding, or characters that no one types. */
export const isGarbled = (cell: string) =>
  /[\ufffd\p{Surrogate}]|(?![\n\t])\p{Cc}|[ÃÂÅ][\u00a1-\u00bf€‚‰ˆ‹Œ’“”™œŸŠŽ‡]|â€|√[©®´™ßØ]/u.test(cell);

export const isFormulaError = (cell: string) => /^#(#+|[A-Z/0]+[!?]|N\/A)$/i.test(cell);

/** LEFÈVRE and lefèvre become Lefèvre. A name typed with both cases stays as it is. */
export function recased(name: string): string {
  const isOneCase = name === name.toUpperCase() || name === name.toLowerCase();
  if (!isOneCase || !/^[\p{L} '’.-]+$/u.test(name)) return name;
  return name.toLowerCase().replace(/(?<!\p{L}|c['’](?=h))\p{L}/gu, (letter) => letter.toUpperCase());
}

/**
 * "LE GALL Gaëtan" and "Le Gall, Gaëtan" put the last name first. Otherwise the first name is the first word, or
 * the last one when the heading says so and the capitals, as in "Gaëtan LE GALL", do not say the opposite.
 */
export function readWholeName(
  cell: string,
  isLastNameFirst = false,
): { firstName: string; lastName: string } {
  const followsHeading = isLastNameFirst && !/\p{Ll}.* [\p{Lu}'’-]{2,}$/u.test(cell);
  const [, lastName, firstName] =
    /^([\p{L} '’-]+), ?([\p{L} '’-]+)$/u.exec(cell) ??
    /^([\p{Lu}'’-]{2,}(?: [\p{Lu}'’-]+)*) (\p{Lu}\p{Ll}[\p{L} '’-]*)$/u.exec(cell) ??
    (followsHeading ? /^(.+) (\S+)$/.exec(cell) : null) ??
    [];
  if (!lastName || !firstName) return splitName(recased(cell));
  return { firstName: recased(firstName), lastName: recased(lastName.trim()) };
}

export function readEmail(cell: string): string | undefined {
  const address = /^[^<@]*<([^<>]+)>$/.exec(cell)?.[1] ?? cell;
  return Email.safeParse(address.replace(/^mailto:/i, '')).data;
}

/** A French number becomes its ten digits, however it is written, and another country's `+` and its digits. */
export function readPhone(cell: string): { phone: string; isUsual: boolean } | undefined {
  const digits = cell
    .replace(/^(\d{9,})[.,]0+$/, '$1')
    .replace(/^(\d{3}),(\d{3}),(\d{3})$/, '$1$2$3')
    .replace(/(?<=\d ?)\(0\)/, '')
    .replace(/[\s()./\u2010-\u2015-]/g, '');
  const [, national] = /^(?:(?:\+|00)?330?|0)?([1-9]\d{8})$/.exec(digits) ?? [];
  if (national) return { phone: `0${national}`, isUsual: true };
  const [, abroad] = /^(?:\+|00)(?!33)([1-9]\d{7,14})$/.exec(digits) ?? [];
  if (abroad) return { phone: `+${abroad}`, isUsual: true };
  return Phone.safeParse(cell).success ? { phone: cell, isUsual: false } : undefined;
}

/** G is "garçon" beside F, and "girl" beside B. `meaningOfG` says which, when the file does. */
export function readSex(cell: string, meaningOfG?: Sex): Sex | undefined {
  const word = fold(cell).replace(/\.$/, '');
  if (/^(f|fille|fem|feminin|femme|female|girl)$/.test(word)) return 'feminin';
  if (/^(m|h|b|garcon|masc|masculin|homme|male|boy)$/.test(word)) return 'masculin';
  return word === 'g' ? meaningOfG : undefined;
}

export function readYesOrNo(cell: string): boolean | undefined {
  if (/^(oui|o|yes|y|vrai|true|x|1)$/i.test(cell)) return true;
  return /^(non|n|no|faux|false|0)$/i.test(cell) ? false : undefined;
}

export function saysNoAllergy(cell: string): boolean {
  const none = /^(r\.?a\.?s|rien|(aucune|pas d'|sans|no(ne)?) ?(known )?(allerg(ies?|y))? ?(connues?)?)\.?$/;
  return readYesOrNo(cell) === false || none.test(fold(cell));
}

/** In whole years, from "2", "2 ans" or "18 mois". */
export function readAge(cell: string): number | undefined {
  const [, count, months] = /^(\d{1,2})(?:[.,]0+)? ?(?:ans?|years?|(mois|months?))?$/i.exec(cell) ?? [];
  const age = Math.floor(Number(count) / (months ? 12 : 1));
  return age <= 18 ? age : undefined;
}

export const readGroup = (cell: string): Group | undefined =>
  groups.find((group) => group === cell.toUpperCase());

export function readShare(cell: string): number | undefined {
  const [, share] = /^(\d{1,3}(?:[.,]\d+)?) ?%?$/.exec(cell) ?? [];
  return share === undefined ? undefined : Number(share.replace(',', '.'));
}

const french = new Intl.Collator('fr');

export function compareNames(a: string, b: string): number {
  return french.compare(a, b);
}

/** Drops case, accents and ligatures, so that "zoe" finds Zoé and "duboeuf" finds Dubœuf. */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replaceAll('’', "'");
}

/** What a search ignores: "nguyen" finds N'Guyen, and "jeanluc" Jean-Luc. */
export const searchSeparators = "['.()-]";

/** A French number however it is typed: "+33 6 22…", "06.22.…" and "0622…" are one. */
const withNationalNumbers = (text: string) =>
  text.replace(/(\+|\b00)33[\s.-]*(\(0\))?[\s.-]*/g, '0').replace(/(?<=\d)\s(?=\d)/g, '');

/** True when every word of `search` is somewhere in `texts`. */
export function matches(search: string, ...texts: (string | null | undefined)[]): boolean {
  const plain = (text: string) =>
    withNationalNumbers(fold(text)).replace(new RegExp(searchSeparators, 'g'), '');
  const haystack = texts.map((text) => plain(text ?? '')).join(' ');
  return plain(search)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

const wordsOf = (name: string): string[] =>
  fold(name)
    .replaceAll("'", '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether two names are the same, whatever the accents, the case, the hyphens, the apostrophes or the order of the words. */
export function isSameName(a: string, b: string): boolean {
  return (
    wordsOf(a).toSorted().join(' ') === wordsOf(b).toSorted().join(' ') ||
    wordsOf(a).join('') === wordsOf(b).join('')
  );
}

/** Beside the same e-mail, "Anaïs" and "Anaïs Lefèvre-Roux" are one person, and "Moussa Lefèvre" is another. */
export function isShortFormOf(short: string, long: string): boolean {
  return wordsOf(short).every((word) => wordsOf(long).includes(word));
}

/** Words that go with a name and are no part of it. "M." may also be an initial, and fits either way. */
const titles = new Set(
  `m mr mme mlle mrs ms miss dr monsieur madame mademoiselle le la son sa de du the his her
  papa maman pere mere dad mum father mother oncle tante tonton tata papi papy mamie grand beau belle uncle aunt grandpa grandma`.split(
    /\s+/,
  ),
);

/** One letter added, dropped or changed, or two swapped, in a word long enough for that to be a slip. */
function isSlipOf(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 4) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (fromA: number, fromB: number) => a.slice(at + fromA) === b.slice(at + fromB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1) || isSwap;
}

/** Whether two names may be one person's: "M. Lefèvre" or "Marc Lefebvre" for Marc Lefèvre, but not Anaïs Lefèvre. */
export function isCloseName(a: string, b: string): boolean {
  const namingWords = (name: string) =>
    wordsOf(name.replace(/\(.*?\)/g, ' ')).filter((word) => !titles.has(word));
  const first = namingWords(a);
  const second = namingWords(b);
  const isAlike = (one: string, other: string) => one === other || isSlipOf(one, other);
  const isInitial = (one: string, other: string) =>
    Math.min(one.length, other.length) === 1 && one[0] === other[0];
  const isWithin = (words: string[], others: string[]) =>
    words.every((word) => others.some((other) => isAlike(word, other) || isInitial(word, other)));
  const sharesAWord = first.some((word) => word.length > 1 && second.some((other) => isAlike(word, other)));
  return isSameName(a, b) || (sharesAWord && (isWithin(first, second) || isWithin(second, first)));
}

/** The first word is taken as the first name: "Gaëtan Le Gall" gives Gaëtan and Le Gall. */
export function splitName(name: string): { firstName: string; lastName: string } {
  const [firstName = '', ...rest] = name.trim().split(/\s+/);
  return { firstName, lastName: rest.join(' ') };
}

export function joinName({ firstName, lastName }: { firstName: string; lastName: string }): string {
  return `${firstName} ${lastName}`.trim();
}

export function initialsOf(name: string): string {
  const { firstName, lastName } = splitName(name);
  return [firstName, lastName]
    .map((word) => /[\p{L}\p{N}]/u.exec(word)?.[0] ?? '')
    .join('')
    .toUpperCase();
}

export const wordsOfName = (name: string) =>
  fold(name)
    .replaceAll("'", '')
    .split(/[\s,.-]+/)
    .filter(Boolean);

/** The same for "Zoé Lefèvre" and "LEFEVRE Zoe". */
export const nameKey = (name: string) => wordsOfName(name).toSorted().join(' ');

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

/** True when every word of `search` is somewhere in `texts`. */
export function matches(search: string, ...texts: (string | null | undefined)[]): boolean {
  const haystack = fold(texts.join(' '));
  return fold(search)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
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

/** French puts a space before : ; ? ! % € and inside « », and no line may break there. */
function bindSpaces(text: string): string {
  return text.replace(/ (?=[:;?!%€»])|(?<=«) /g, '\u00a0');
}

/** Applies French spacing to every text of a catalogue, so that its source can be typed with plain spaces. */
export function withFrenchSpacing<Texts>(texts: Texts): Texts {
  if (typeof texts === 'string') return bindSpaces(texts) as Texts;
  if (typeof texts === 'function') {
    const write = texts as (...given: unknown[]) => unknown;
    return ((...given: unknown[]) => withFrenchSpacing(write(...given))) as Texts;
  }
  if (Array.isArray(texts)) return texts.map(withFrenchSpacing) as Texts;
  if (texts?.constructor !== Object) return texts;
  return Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, withFrenchSpacing(text)]),
  ) as Texts;
}

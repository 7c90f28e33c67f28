/** French drops the e of "de" before a vowel: "de Zoé", but "d'Éloïse". */
export function of(name: string): string {
  return /^[aeiouœ]/i.test(name.normalize('NFD')) ? `d'${name}` : `de ${name}`;
}

const fr = {
  report: 'Rapport',
  reports: 'Rapports',
  fileNames: { report: 'rapport', reports: 'rapports' },
  count: (count: number) => `${count} ${count > 1 ? 'rapports' : 'rapport'}`,
  search: (words: string) => `Recherche\u00a0: «\u00a0${words}\u00a0»`,
  none: 'Aucun rapport trouvé.',
  printedOn: (date: string) => `Édité le ${date}`,
  demo: 'Démonstration\u00a0: document sans valeur',
  writtenBy: (author: string) => `Rédigé par ${author}`,
  changedOn: (instant: string) => `Modifié le ${instant}`,
  fact: (label: string, value: string) => `${label}\u00a0: ${value}`,
  unprintable:
    "Certains caractères, comme les émojis, ne s'impriment pas\u00a0: le texte complet est dans Frimousse.",
  footer: (page: number, pages: number) => `Document confidentiel · page ${page} sur ${pages}`,
};

const en: typeof fr = {
  report: 'Report',
  reports: 'Reports',
  fileNames: { report: 'report', reports: 'reports' },
  count: (count) => `${count} ${count === 1 ? 'report' : 'reports'}`,
  search: (words) => `Search: “${words}”`,
  none: 'No reports found.',
  printedOn: (date) => `Printed on ${date}`,
  demo: 'Demonstration: this document has no value',
  writtenBy: (author) => `Written by ${author}`,
  changedOn: (instant) => `Changed on ${instant}`,
  fact: (label, value) => `${label}: ${value}`,
  unprintable: 'Some characters, such as emoji, cannot be printed: the whole text is in Frimousse.',
  footer: (page, pages) => `Confidential · page ${page} of ${pages}`,
};

export const pdfWords = { fr, en };

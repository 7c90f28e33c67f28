import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Filoué',
  subtitle: "L'enquête annuelle de la CAF : une ligne par enfant en PSU, sans son nom.",
  unconfirmed:
    "Le format actuel du fichier n'a pas pu être confirmé : la CAF peut refuser celui-ci. Comparez ses colonnes avec celles de votre portail.",
  identifiers: 'Identifiants de la structure',
  cafCode: 'Code de la CAF',
  afcNumber: 'Numéro de dossier AFC',
  idequ: 'IDEQU',
  notGiven: 'À saisir',
  edit: 'Modifier',
  saved: 'Enregistré.',
  check: 'Vérification',
  rows: (count: number) => `${plural.fr(count, 'enfant')} dans le fichier.`,
  objections: (count: number) => `Refus de la famille : ${count}.`,
  drafts: (months: string) => `Des factures restent à émettre pour ${months}.`,
  complete: 'Rien ne manque sur les enfants.',
  lacks: (list: string) => `Il manque ${list}.`,
  gaps: {
    birthDate: 'la date de naissance',
    scheme: 'le régime',
    cafNumber: "le numéro d'allocataire",
    town: 'le code postal et la commune',
    attendance: 'les heures de présence',
    totals: "les cumuls de l'ancien outil",
    entryDate: "la date d'entrée",
  },
  download: 'Télécharger le CSV',
};

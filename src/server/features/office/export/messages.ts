const fr = {
  centerFile: (name: string, day: string) => `Export ${name} ${day}.zip`,
  ownFile: (day: string) => `Mes données Frimousse ${day}.zip`,
  roster: 'Enfants et familles.xlsx',
  readMe: 'Lisez-moi.txt',
  folders: {
    sheets: 'Tableaux',
    invoices: 'Factures',
    prescriptions: 'Ordonnances',
    media: 'Photos et vidéos',
  },
  madeOn: (name: string, instant: string) => `${name} : export du ${instant}`,
  sheets: (timeZone: string) =>
    `Tableaux : un fichier CSV par sujet, en UTF-8, séparé par des points-virgules. Un sujet sans donnée n'a pas de fichier. Les heures sont celles de la structure (${timeZone}).`,
  center: [
    "Enfants et familles.xlsx : les enfants, parents et nounous qui ne sont pas archivés. Ce fichier s'importe tel quel dans une autre structure Frimousse.",
    'Factures : toutes les factures et tous les avoirs, par année. Conservez-les 10 ans.',
    "Ordonnances : celle de chaque enfant.\r\nPhotos et vidéos : par mois. Le nom de chaque fichier reprend le début de l'identifiant de sa publication.",
    "Cette archive contient des données de santé et des photos d'enfants. Elle n'est pas chiffrée : gardez-la en lieu sûr.",
  ],
  own: [
    "Vous y trouvez aussi, s'il y en a, vos factures, les ordonnances de vos enfants et les photos de vos publications.",
    "Les photos de votre enfant publiées par d'autres se téléchargent depuis le fil d'actualité. Pour un enfant qui a quitté la structure, adressez-vous à la direction.",
  ],
  missing: "Ces fichiers n'ont pas pu être lus, ou ont été supprimés pendant l'export :",
};

const en: typeof fr = {
  centerFile: (name, day) => `Export ${name} ${day}.zip`,
  ownFile: (day) => `My Frimousse data ${day}.zip`,
  roster: 'Children and families.xlsx',
  readMe: 'Read me.txt',
  folders: {
    sheets: 'Spreadsheets',
    invoices: 'Invoices',
    prescriptions: 'Prescriptions',
    media: 'Photos and videos',
  },
  madeOn: (name, instant) => `${name}: export of ${instant}`,
  sheets: (timeZone) =>
    `Spreadsheets: one CSV file for each subject, in UTF-8, separated by semicolons. A subject with no data has no file. Times are the centre’s (${timeZone}).`,
  center: [
    'Children and families.xlsx: the children, parents and nannies who are not archived. Another Frimousse centre can import this file as it is.',
    'Invoices: every invoice and credit note, by year. Keep them for 10 years.',
    'Prescriptions: each child’s.\r\nPhotos and videos: by month. Each file’s name holds the start of its post’s id.',
    'This archive holds health data and photos of children. It is not encrypted: keep it somewhere safe.',
  ],
  own: [
    'It also holds any invoices of yours, your children’s prescriptions and the photos of your posts.',
    'Photos of your child that others posted can be downloaded from the feed. For a child who has left the centre, ask its director.',
  ],
  missing: 'These files could not be read, or were deleted during the export:',
};

export const words = { fr, en };

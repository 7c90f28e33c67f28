import { shortened } from '../findings.ts';

const fr = (cell: string) => `«\u00a0${shortened(cell)}\u00a0»`;
const en = (cell: string) => `“${shortened(cell)}”`;

export const noNameColumn = {
  code: 'no_name_column',
  fr: 'Aucune colonne ne donne le nom des enfants : indiquez ce que contient chaque colonne.',
  en: 'No column gives the children’s names: say what each column holds.',
};

export const noBirthColumn = {
  code: 'no_birth_column',
  fr: "Aucune colonne ne donne la date de naissance ou l'âge des enfants : indiquez laquelle, ou ajoutez-la.",
  en: 'No column gives the children’s date of birth or age: say which one does, or add it.',
};

export const columnTwice = (letter: string) => ({
  code: 'column_twice',
  fr: `Cette colonne est lue comme la colonne ${letter} : changez ou ignorez l'une des deux.`,
  en: `This column is read as the same thing as column ${letter}: change or ignore one of them.`,
});

export const columnUnknown = {
  code: 'column_unknown',
  fr: "Cette colonne n'est pas reconnue et ne sera pas importée, sauf si vous indiquez ce qu'elle contient.",
  en: 'This column is not recognised and will not be imported, unless you say what it holds.',
};

export const otherSheets = (sheet: string) => ({
  code: 'other_sheets',
  fr: `Seule la feuille ${fr(sheet)} est lue. Les autres s'importent une par une.`,
  en: `Only the sheet ${en(sheet)} is read. The others are imported one at a time.`,
});

export const aboveHeadings = {
  code: 'above_headings',
  fr: 'Cette ligne est au-dessus des en-têtes : elle ne sera pas importée.',
  en: 'This line is above the headings: it will not be imported.',
};

export const totalLine = {
  code: 'total_line',
  fr: 'Cette ligne est prise pour un total : elle ne sera pas importée.',
  en: 'This line is taken for a total: it will not be imported.',
};

export const tooManyCells = {
  code: 'too_many_cells',
  fr: "Cette ligne a plus de cellules que d'en-têtes : un texte contient sans doute le séparateur. Mettez-le entre guillemets.",
  en: 'This line has more cells than there are headings: some text probably holds the separator. Put it in quotation marks.',
};

export const tooFewCells = {
  code: 'too_few_cells',
  fr: "Cette ligne a moins de cellules que les autres : vérifiez que rien n'est décalé.",
  en: 'This line has fewer cells than the others: check that nothing has shifted.',
};

export const garbled = (cell: string) => ({
  code: 'garbled',
  fr: `${fr(cell)} contient des caractères abîmés. Corrigez-les, puis enregistrez le fichier en .xlsx ou en CSV UTF-8.`,
  en: `${en(cell)} has damaged characters. Correct them, then save the file as .xlsx or as CSV UTF-8.`,
});

export const formulaError = (cell: string) => ({
  code: 'formula_error',
  fr: `${fr(cell)} est une erreur du tableur : saisissez la valeur.`,
  en: `${en(cell)} is a spreadsheet error: type the value.`,
});

export const tooLong = (max: number) => ({
  code: 'too_long',
  fr: `Ce texte dépasse ${max} caractères.`,
  en: `This text is longer than ${max} characters.`,
});

export const noChildName = {
  code: 'no_child_name',
  fr: "Le nom de l'enfant manque.",
  en: 'The child’s name is missing.',
};

export const halfName = (cell: string) => ({
  code: 'half_name',
  fr: `Il manque le nom ou le prénom : la fiche s'appellera ${fr(cell)}.`,
  en: `The first or last name is missing: the record will be called ${en(cell)}.`,
});

export const oddName = (cell: string) => ({
  code: 'odd_name',
  fr: `${fr(cell)} ne ressemble pas au nom d'une personne : vérifiez-le.`,
  en: `${en(cell)} does not look like one person’s name: check it.`,
});

export const notAName = (cell: string) => ({
  code: 'not_a_name',
  fr: `${fr(cell)} n'est pas un nom : vérifiez ce que contient cette colonne.`,
  en: `${en(cell)} is not a name: check what this column holds.`,
});

export const noBirthDate = {
  code: 'no_birth_date',
  fr: 'La date de naissance manque.',
  en: 'The date of birth is missing.',
};

export const badDate = (cell: string) => ({
  code: 'bad_date',
  fr: `${fr(cell)} n'est pas une date qui existe. Écrivez-la comme 29/02/2024.`,
  en: `${en(cell)} is not a date that exists. Write it as 29/02/2024 or 2024-02-29.`,
});

export const monthFirst = (cell: string) => ({
  code: 'month_first',
  fr: `${fr(cell)} semble avoir le mois avant le jour. Corrigez-la, ou choisissez « Mois, puis jour » comme ordre des dates.`,
  en: `${en(cell)} seems to have the month before the day. Correct it, or choose “Month, then day” as the order of dates.`,
});

export const dayFirst = (cell: string) => ({
  code: 'day_first',
  fr: `${fr(cell)} semble avoir le jour avant le mois. Corrigez-la, ou choisissez « Jour, puis mois » comme ordre des dates.`,
  en: `${en(cell)} seems to have the day before the month. Correct it, or choose “Day, then month” as the order of dates.`,
});

export const dateOrderAssumed = (cell: string) => ({
  code: 'date_order_assumed',
  fr: `Les dates comme ${fr(cell)} sont lues avec le jour avant le mois. Changez l'ordre des dates si c'est l'inverse.`,
  en: `Dates such as ${en(cell)} are read with the day before the month. Change the order of dates if it is the other way round.`,
});

export const notAChildsBirth = (cell: string) => ({
  code: 'not_a_childs_birth',
  fr: `${fr(cell)} n'est pas la date de naissance d'un enfant : vérifiez l'année.`,
  en: `${en(cell)} is not the birth date of a child: check the year.`,
});

export const oldChild = (age: number) => ({
  code: 'old_child',
  fr: `Cet enfant aurait ${age} ans : vérifiez l'année.`,
  en: `This child would be ${age} years old: check the year.`,
});

export const notBornYet = {
  code: 'not_born_yet',
  fr: "Cet enfant n'est pas encore né : vérifiez la date.",
  en: 'This child is not born yet: check the date.',
};

export const badAge = (cell: string) => ({
  code: 'bad_age',
  fr: `${fr(cell)} n'est pas un âge. Écrivez « 2 ans » ou « 18 mois ».`,
  en: `${en(cell)} is not an age. Write “2 years” or “18 months”.`,
});

export const badSex = (cell: string) => ({
  code: 'bad_sex',
  fr: `${fr(cell)} n'est pas compris. Écrivez « Fille » ou « Garçon ».`,
  en: `${en(cell)} is not understood. Write “Girl” or “Boy”.`,
});

export const badEmail = (cell: string) => ({
  code: 'bad_email',
  fr: `${fr(cell)} n'est pas une adresse e-mail. Il en faut une seule, comme nom@exemple.fr.`,
  en: `${en(cell)} is not an e-mail address. Give just one, such as name@example.org.`,
});

export const badPhone = (cell: string) => ({
  code: 'bad_phone',
  fr: `${fr(cell)} n'est pas un numéro de téléphone. Il en faut un seul, en entier, comme 06 39 98 00 00.`,
  en: `${en(cell)} is not a phone number. Give just one, in full, such as 06 39 98 00 00.`,
});

export const oddPhone = (cell: string) => ({
  code: 'odd_phone',
  fr: `${fr(cell)} n'a pas la longueur d'un numéro de téléphone : il sera gardé tel quel.`,
  en: `${en(cell)} is not the length of a phone number: it will be kept as it is.`,
});

export const postcodeZero = (cell: string) => ({
  code: 'postcode_zero',
  fr: `Le code postal ${fr(cell)} a perdu son zéro : il devient 0${cell}.`,
  en: `The postcode ${en(cell)} has lost its zero: it becomes 0${cell}.`,
});

export const badAnswer = (cell: string) => ({
  code: 'bad_answer',
  fr: `${fr(cell)} n'est pas compris. Écrivez « oui » ou « non ».`,
  en: `${en(cell)} is not understood. Write “yes” or “no”.`,
});

export const badShare = (cell: string) => ({
  code: 'bad_share',
  fr: `${fr(cell)} n'est pas une part. Écrivez un pourcentage, comme 50.`,
  en: `${en(cell)} is not a share. Write a percentage, such as 50.`,
});

export const sharesNotWhole = {
  code: 'shares_not_whole',
  fr: 'Les parts des parents doivent être des nombres entiers qui totalisent 100.',
  en: 'The parents’ shares must be whole numbers that total 100.',
};

export const noGuardian = {
  code: 'no_guardian',
  fr: "Aucun parent n'est indiqué : personne ne recevra les factures de cet enfant.",
  en: 'No parent is given: no one will receive this child’s invoices.',
};

export const tooManyAdults = (max: number) => ({
  code: 'too_many_adults',
  fr: `Un enfant a au plus ${max} parents et ${max} nounous.`,
  en: `A child has at most ${max} parents and ${max} nannies.`,
});

export const incomePeriod = {
  code: 'income_period',
  fr: 'Ces revenus sont-ils annuels ou mensuels ? Ils ne seront pas importés tant que vous ne l’aurez pas indiqué dans les colonnes.',
  en: 'Is this income yearly or monthly? It will not be imported until you say which, among the columns.',
};

export const balanceSign = {
  code: 'balance_sign',
  fr: 'Un solde positif est lu comme dû par la famille, et un solde négatif comme un avoir. Vérifiez-le dans l’aperçu.',
  en: 'A balance above zero is read as owed by the family, and one below as a credit. Check this in the preview.',
};

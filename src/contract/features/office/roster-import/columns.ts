import { capitalise } from '#contract/format.ts';
import type { Bilingual, Language } from '#contract/language.ts';

const weekdayTitles = {
  monday: { fr: 'Lundi', en: 'Monday' },
  tuesday: { fr: 'Mardi', en: 'Tuesday' },
  wednesday: { fr: 'Mercredi', en: 'Wednesday' },
  thursday: { fr: 'Jeudi', en: 'Thursday' },
  friday: { fr: 'Vendredi', en: 'Friday' },
  saturday: { fr: 'Samedi', en: 'Saturday' },
  sunday: { fr: 'Dimanche', en: 'Sunday' },
};

const careTitles = {
  section: { fr: 'Section', en: 'Section' },
  entryDate: { fr: "Date d'entrée", en: 'Entry date' },
  exitDate: { fr: 'Date de sortie', en: 'Exit date' },
  doctor: { fr: 'Médecin', en: 'Doctor' },
  doctorPhone: { fr: 'Téléphone du médecin', en: 'Doctor phone' },
  contractStart: { fr: 'Début du contrat', en: 'Contract start' },
  contractEnd: { fr: 'Fin du contrat', en: 'Contract end' },
  contractKind: { fr: "Type d'accueil", en: 'Kind of care' },
  ...weekdayTitles,
  tariff: { fr: 'Tarif', en: 'Tariff' },
  hourlyRate: { fr: 'Prix horaire', en: 'Hourly price' },
  instalments: { fr: 'Nombre de mensualités', en: 'Number of instalments' },
  billedHours: { fr: 'Cumul heures facturées', en: 'Hours billed so far' },
  attendedHours: { fr: 'Cumul heures de présence', en: 'Hours attended so far' },
  billed: { fr: 'Cumul facturé', en: 'Amount billed so far' },
  paid: { fr: 'Cumul payé', en: 'Amount paid so far' },
  paidInCesu: { fr: 'Dont CESU', en: 'Of which CESU' },
};

const adultTitles = {
  name: { fr: 'nom complet', en: 'full name' },
  usualName: { fr: "nom d'usage", en: 'name in use' },
  lastName: { fr: 'nom', en: 'last name' },
  firstName: { fr: 'prénom', en: 'first name' },
  email: { fr: 'e-mail', en: 'e-mail' },
  phone: { fr: 'téléphone', en: 'phone' },
};

const familyTitles = {
  yearlyResources: { fr: 'revenus annuels', en: 'yearly income' },
  monthlyResources: { fr: 'revenus mensuels', en: 'monthly income' },
  dependants: { fr: 'enfants à charge', en: 'dependants' },
  disabledDependants: { fr: 'enfants AEEH', en: 'children with AEEH' },
  cafNumber: { fr: 'numéro allocataire', en: 'CAF number' },
  scheme: { fr: 'régime', en: 'scheme' },
  balance: { fr: 'solde dû', en: 'balance owed' },
  deposit: { fr: 'dépôt de garantie', en: 'deposit' },
  iban: { fr: 'IBAN', en: 'IBAN' },
  bic: { fr: 'BIC', en: 'BIC' },
  rum: { fr: 'RUM', en: 'mandate reference' },
  mandateDate: { fr: 'date du mandat', en: 'mandate date' },
  lastDebit: { fr: 'dernier prélèvement', en: 'last debit' },
};

const titles = {
  child: {
    name: { fr: 'Enfant', en: 'Child' },
    lastName: { fr: 'Nom', en: 'Last name' },
    usualName: { fr: "Nom d'usage", en: 'Name in use' },
    firstName: { fr: 'Prénom', en: 'First name' },
    birthDate: { fr: 'Date de naissance', en: 'Date of birth' },
    sex: { fr: 'Sexe', en: 'Sex' },
    age: { fr: 'Âge', en: 'Age' },
    group: { fr: 'Groupe', en: 'Group' },
    allergies: { fr: 'Allergies', en: 'Allergies' },
    ...careTitles,
    /** Says that a line holds an adult alone, and is not the rest of the line above. */
    absent: { fr: 'Sans enfant', en: 'No child' },
  },
  guardian: {
    ...adultTitles,
    address: { fr: 'adresse', en: 'address' },
    postalCode: { fr: 'code postal', en: 'postcode' },
    city: { fr: 'ville', en: 'city' },
    authority: { fr: 'autorité parentale', en: 'parental authority' },
    share: { fr: 'part (%)', en: 'share (%)' },
    suspended: { fr: 'accès suspendu', en: 'access suspended' },
    ...familyTitles,
  },
  nanny: adultTitles,
} satisfies Record<string, Record<string, Bilingual>>;

export type Subject = keyof typeof titles;
type FieldOf<S extends Subject> = keyof (typeof titles)[S];
export type Field = FieldOf<'child'> | FieldOf<'guardian'>;

/** What a column holds. Guardians and nannies are numbered from 1, and a row's further children from 2. */
export type Column =
  | `child.${FieldOf<'child'>}`
  | `child.${number}.${FieldOf<'child'>}`
  | `guardian.${number}.${FieldOf<'guardian'>}`
  | `nanny.${number}.${FieldOf<'nanny'>}`;

const personTitles = {
  child: titles.child.name,
  guardian: { fr: 'Parent', en: 'Parent' },
  nanny: { fr: 'Nounou', en: 'Nanny' },
} satisfies Record<string, Bilingual>;

/** Every column of one person. */
export function columnsOf(subject: Subject, rank = 1): Column[] {
  const prefix = subject === 'child' && rank === 1 ? subject : `${subject}.${rank}`;
  return Object.keys(titles[subject]).map((field) => `${prefix}.${field}` as Column);
}

export function isColumn(text: string): text is Column {
  const [, subject = 'child', rank = 1] = /^(child|guardian|nanny)\.([1-9]\d?)\.\w+$/.exec(text) ?? [];
  return columnsOf(subject as Subject, Number(rank)).some((column) => column === text);
}

export function partsOf(column: Column): { subject: Subject; rank: number; field: Field } {
  const parts = column.split('.');
  return { subject: parts[0] as Subject, rank: Number(parts[1]) || 1, field: parts.at(-1) as Field };
}

/** The heading that the template and the export write, and that the import always recognises. */
export function titleOf(column: Column, language: Language): string {
  const { subject, rank, field } = partsOf(column);
  const fields: Partial<Record<Field, Bilingual>> = titles[subject];
  const title = fields[field]?.[language] ?? '';
  if (subject === 'child' && rank === 1) return title;
  const person = `${personTitles[subject][language]} ${rank}`;
  if (subject !== 'child') return `${person} ${title}`;
  return field === 'name' ? person : `${person} ${title.toLowerCase()}`;
}

/** A field's own title, without whose it is. */
export function fieldTitle(field: Field, language: Language): string {
  const all: Record<Field, Bilingual> = { ...titles.guardian, ...titles.child };
  return capitalise(all[field][language]);
}

export type CareField = keyof typeof careTitles;
export type FamilyField = keyof typeof familyTitles;

/** Monday first. */
export const weekdayFields = Object.keys(weekdayTitles) as (keyof typeof weekdayTitles)[];

/* The fields of a child's care, and of a family's figures, in the order of the template and of the export. */
export const careFields = Object.keys(careTitles) as CareField[];
export const familyFields = Object.keys(familyTitles) as FamilyField[];

/** A guardian's name and contact details, in the same order. */
export const contactFields = [
  'lastName',
  'firstName',
  'email',
  'phone',
  'address',
  'postalCode',
  'city',
] as const;

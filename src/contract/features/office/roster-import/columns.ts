import type { Bilingual, Language } from '#contract/language.ts';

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
    /** Says that a line holds an adult alone, and is not the rest of the line above. */
    absent: { fr: 'Sans enfant', en: 'No child' },
  },
  guardian: {
    name: { fr: 'nom complet', en: 'full name' },
    usualName: { fr: "nom d'usage", en: 'name in use' },
    lastName: { fr: 'nom', en: 'last name' },
    firstName: { fr: 'prénom', en: 'first name' },
    email: { fr: 'e-mail', en: 'e-mail' },
    phone: { fr: 'téléphone', en: 'phone' },
    address: { fr: 'adresse', en: 'address' },
    postalCode: { fr: 'code postal', en: 'postcode' },
    city: { fr: 'ville', en: 'city' },
    authority: { fr: 'autorité parentale', en: 'parental authority' },
    share: { fr: 'part (%)', en: 'share (%)' },
    suspended: { fr: 'accès suspendu', en: 'access suspended' },
  },
  nanny: {
    name: { fr: 'nom complet', en: 'full name' },
    usualName: { fr: "nom d'usage", en: 'name in use' },
    lastName: { fr: 'nom', en: 'last name' },
    firstName: { fr: 'prénom', en: 'first name' },
    email: { fr: 'e-mail', en: 'e-mail' },
    phone: { fr: 'téléphone', en: 'phone' },
  },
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

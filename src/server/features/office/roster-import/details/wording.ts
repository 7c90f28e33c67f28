import { spansOn, spansText } from '#contract/hours.ts';
import { maskedIban } from '#contract/features/identity/centers/rules.ts';
import { formatIn } from '#contract/format.ts';
import type { Row } from '#contract/features/office/roster-import/endpoints.ts';
import type { Language } from '#contract/language.ts';
import { type Cents, cents, toEuros } from '#contract/money.ts';
import {
  type CareField,
  type FamilyField,
  type Field,
  fieldTitle,
  weekdayFields,
} from '#contract/features/office/roster-import/columns.ts';
import type { Care, Family } from '../reading/details.ts';

/* The further columns in words, for the preview and for the list of changes. */

export const choiceWords = {
  fr: {
    psu: 'PSU',
    imposed: 'PSU imposé',
    placed: 'PSU ASE',
    hourly: 'Horaire',
    per_day: 'Journée',
    regular: 'Régulier',
    occasional: 'Occasionnel',
    general: 'CAF',
    msa: 'MSA',
    other: 'Autre',
    unknown: 'Inconnus',
  },
  en: {
    psu: 'PSU',
    imposed: 'Imposed PSU',
    placed: 'PSU placed',
    hourly: 'Hourly',
    per_day: 'Per day',
    regular: 'Regular',
    occasional: 'Occasional',
    general: 'CAF',
    msa: 'MSA',
    other: 'Other',
    unknown: 'Unknown',
  },
};

const creditOf = { fr: 'avoir de', en: 'a credit of' };

type Words<Name extends string> = Partial<Record<Name, string>>;

function writersIn(language: Language) {
  const format = formatIn(language);
  const unlessEmpty =
    <Value>(write: (value: Value) => string) =>
    (value: Value | undefined) =>
      value === undefined ? undefined : write(value);
  return {
    date: unlessEmpty(format.date),
    count: unlessEmpty(format.number),
    hours: unlessEmpty((hours: number) => `${format.number(hours)} h`),
    money: unlessEmpty((amount: Cents | null) =>
      amount === null ? choiceWords[language].unknown : format.money(toEuros(amount)),
    ),
    choice: unlessEmpty((choice: keyof typeof choiceWords.fr) => choiceWords[language][choice]),
  };
}

export function wordCare(care: Partial<Care>, language: Language): Words<CareField> {
  const { date, count, hours, money, choice } = writersIn(language);
  const days = weekdayFields.map(
    (field, index) => [field, spansText(spansOn(care.week ?? [], index + 1)) || undefined] as const,
  );
  return {
    section: care.section,
    entryDate: date(care.entryDate),
    exitDate: date(care.exitDate),
    doctor: care.doctor,
    doctorPhone: care.doctorPhone,
    contractStart: date(care.contractStart),
    contractEnd: date(care.contractEnd),
    contractKind: choice(care.contractKind),
    ...Object.fromEntries(days),
    tariff: choice(care.tariff),
    hourlyRate: money(care.hourlyRate),
    instalments: count(care.instalments),
    billedHours: hours(care.billedHours),
    attendedHours: hours(care.attendedHours),
    billed: money(care.billed),
    paid: money(care.paid),
    paidInCesu: money(care.paidInCesu),
  };
}

export function wordFamily(family: Partial<Family>, language: Language): Words<FamilyField> {
  const { date, count, money, choice } = writersIn(language);
  const { balance } = family;
  const isCredit = balance !== undefined && balance < 0;
  return {
    yearlyResources: money(family.yearlyResources),
    monthlyResources: money(family.monthlyResources),
    dependants: count(family.dependants),
    disabledDependants: count(family.disabledDependants),
    cafNumber: family.cafNumber,
    scheme: choice(family.scheme),
    balance: isCredit ? `${creditOf[language]} ${money(cents(-balance))}` : money(balance),
    deposit: money(family.deposit),
    iban: family.iban && maskedIban(family.iban),
    bic: family.bic,
    rum: family.rum,
    mandateDate: date(family.mandateDate),
    lastDebit: date(family.lastDebit),
  };
}

export function factsOf(words: Words<Field>, language: Language): Row['facts'] {
  return (Object.keys(words) as Field[]).flatMap((field) => {
    const value = words[field];
    return value === undefined ? [] : { label: fieldTitle(field, language), value };
  });
}

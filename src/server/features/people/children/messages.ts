import type { Day } from '#contract/days.ts';
import { of } from '#contract/elision.ts';
import { Named } from '#contract/fields.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

export const sharesNotWhole = (total: number) =>
  refusal(400, 'shares_not_100', {
    fr: `Les parts de la facture doivent totaliser 100 %, et non ${total} %.`,
    en: `The shares of the bill must total 100%, not ${total}%.`,
    field: 'guardians',
  });

export const guardianTwice = () =>
  refusal(400, 'guardian_twice', {
    fr: 'Le même parent figure deux fois dans la liste.',
    en: 'The same parent is in the list twice.',
    field: 'guardians',
  });

export const parentArchived = (name: string, field: string) =>
  refusal(409, 'parent_archived', {
    fr: `La fiche ${of(name)} est archivée : restaurez-la d'abord.`,
    en: `${name} is archived: restore them first.`,
    field,
  });

export const birthDateOutOfRange = {
  fr: "Cette date de naissance n'est pas celle d'un enfant : vérifiez l'année.",
  en: 'This is not the birth date of a child: check the year.',
};

export const neededWithoutBirthDate = {
  fr: 'Ce champ est requis sans date de naissance.',
  en: 'This field is required without a birth date.',
};

export const emailOfAnotherParent = (parent: Named, field: string) =>
  refusal(409, 'email_of_another_parent', {
    fr: `Cette adresse est celle ${of(parent.name)}. Choisissez ce parent, ou saisissez une autre adresse.`,
    en: `This address belongs to ${parent.name}. Choose that parent, or enter another address.`,
    field,
    extra: { parent },
  });

export const notAGuardianWithAuthority = () =>
  refusal(400, 'no_authority', {
    fr: "Seul un parent de cet enfant ayant l'autorité parentale peut répondre pour les photos.",
    en: 'Only a parent of this child with parental authority can answer on photos.',
    field: 'parentId',
  });

export const whoseForm = {
  fr: 'Indiquez le parent qui a signé le formulaire.',
  en: 'Name the parent who signed the form.',
};

export const exitBeforeEntry = () =>
  refusal(400, 'exit_before_entry', {
    fr: 'Le dernier jour précède la date d’entrée.',
    en: 'The last day is before the entry date.',
    field: 'exitDate',
  });

export const afterExit = (name: string, exitDate: Day, field: string) =>
  refusal(400, 'after_exit', {
    fr: `${name} quitte la structure le ${formatIn('fr').longDate(exitDate)}. Modifiez d’abord cette date sur sa fiche.`,
    en: `${name} leaves on ${formatIn('en').longDate(exitDate)}. Change that date on their record first.`,
    field,
  });

export const beforeEntry = (name: string, entryDate: Day, field: string) =>
  refusal(400, 'before_entry', {
    fr: `${name} n’entre que le ${formatIn('fr').longDate(entryDate)}. Modifiez d’abord cette date sur sa fiche.`,
    en: `${name} only starts on ${formatIn('en').longDate(entryDate)}. Change that date on their record first.`,
    field,
  });

export const beforeBirth = (name: string, birthDate: Day, field: string) =>
  refusal(400, 'before_birth', {
    fr: `La naissance ${of(name)} n’est prévue que le ${formatIn('fr').longDate(birthDate)}.`,
    en: `${name} is not due until ${formatIn('en').longDate(birthDate)}.`,
    field,
  });

export const exitLongAgo = () =>
  refusal(400, 'exit_long_ago', {
    fr: 'Ce jour remonte à plus de trois mois. Vérifiez l’année, ou résiliez ses contrats puis archivez sa fiche.',
    en: 'That day is over three months ago. Check the year, or end their contracts and archive their record.',
    field: 'exitDate',
  });

import { of } from '#contract/elision.ts';
import { Named } from '#contract/fields.ts';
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

export const adminsOnlyField = (field: string) =>
  refusal(403, 'admins_only_field', {
    fr: "Seul un administrateur peut changer les parents, les nounous ou la cotisation d'un enfant.",
    en: 'Only an admin can change a child’s parents, nannies or cotisation.',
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

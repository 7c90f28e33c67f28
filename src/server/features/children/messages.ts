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

export const holdsContract = (parent: string, child: string) =>
  refusal(409, 'holds_contract', {
    fr: `Un contrat pour ${child} a pour titulaire ${parent}, ou se fonde sur ses ressources. Résiliez-le d’abord, ou désignez un autre responsable par un avenant.`,
    en: `A contract for ${child} is in the name of ${parent}, or priced on their resources. End it first, or amend it to name another guardian.`,
  });

export const emailOfAnotherParent = (parent: Named, field: string) =>
  refusal(409, 'email_of_another_parent', {
    fr: `Cette adresse est celle ${of(parent.name)}. Choisissez ce parent, ou saisissez une autre adresse.`,
    en: `This address belongs to ${parent.name}. Choose that parent, or enter another address.`,
    field,
    extra: { parent },
  });

/* What the import says of the people in a file, once it has compared them with each other and with the centre. */

import { of } from '#contract/elision.ts';

export const lineRepeated = (line: number) => ({
  code: 'line_repeated',
  fr: `Cette ligne répète la ligne ${line} : elle ne compte qu'une fois.`,
  en: `This line repeats line ${line}: it counts once.`,
});

export const childTwice = (line: number) => ({
  code: 'child_twice',
  fr: `Même nom et même naissance qu'à la ligne ${line}. Gardez une seule ligne par enfant, avec tous ses parents, ou distinguez les deux noms.`,
  en: `Same name and birth as on line ${line}. Keep one line for each child, with all their parents, or tell the two names apart.`,
});

export const childArchived = (name: string) => ({
  code: 'child_archived',
  fr: `La fiche ${of(name)} est archivée et le reste. Vous pouvez la restaurer depuis la liste des enfants.`,
  en: `${name} is archived and stays so. You can restore them from the list of children.`,
});

export const childDiffers = (name: string) => ({
  code: 'child_differs',
  fr: `${name} a déjà une fiche, avec d'autres allergies, parents ou nounous. L'import ne la modifie pas : faites-le depuis la liste des enfants.`,
  en: `${name} already has a record, with other allergies, parents or nannies. The import does not change it: do so from the list of children.`,
});

export const namesake = (name: string) => ({
  code: 'namesake',
  fr: `Il existe déjà une fiche au nom ${of(name)}. Une seconde sera créée : vérifiez qu'il s'agit d'une autre personne.`,
  en: `There is already a record for ${name}. A second one will be made: check that this is someone else.`,
});

export const noAdultName = {
  code: 'no_adult_name',
  fr: 'Le nom de cette personne manque.',
  en: 'This person’s name is missing.',
};

export const adultTwice = (name: string) => ({
  code: 'adult_twice',
  fr: `${name} figure deux fois sur cette ligne.`,
  en: `${name} is on this line twice.`,
});

export const adultArchived = (name: string) => ({
  code: 'adult_archived',
  fr: `La fiche ${of(name)} est archivée : restaurez-la d'abord, ou retirez cette personne du fichier.`,
  en: `${name} is archived: restore them first, or take them out of the file.`,
});

export const whichAdult = (name: string) => ({
  code: 'which_adult',
  fr: `Le nom ${name} ne suffit pas à savoir de qui il s'agit : ajoutez son e-mail ou son téléphone, ou distinguez les noms.`,
  en: `The name ${name} is not enough to know who this is: add their e-mail or phone, or tell the names apart.`,
});

export const takenByName = (name: string, email: string) => ({
  code: 'taken_by_name',
  fr: `Sans e-mail sur cette ligne, ${name} est reconnu(e) à son nom : ${email} aura accès à cet enfant.`,
  en: `With no e-mail on this line, ${name} is recognised by name: ${email} will have access to this child.`,
});

export const sharedByName = (name: string) => ({
  code: 'shared_by_name',
  fr: `${name} est aussi le parent d'un enfant d'un autre nom. S'il s'agit de deux personnes, ajoutez leur e-mail ou leur téléphone.`,
  en: `${name} is also the parent of a child with another last name. If they are two people, add their e-mail or phone.`,
});

export const detailsDiffer = (name: string, kept: string) => ({
  code: 'details_differ',
  fr: `Les coordonnées ${of(name)} diffèrent de celles déjà connues, qui sont gardées : ${kept}.`,
  en: `The details of ${name} differ from those already known, which are kept: ${kept}.`,
});

export const emailShared = (email: string, name: string) => ({
  code: 'email_shared',
  fr: `${email} est déjà l'adresse ${of(name)}. Une adresse ne sert qu'à une personne : corrigez le nom, ou laissez l'e-mail vide.`,
  en: `${email} is already the address of ${name}. An address serves one person: correct the name, or leave the e-mail empty.`,
});

export const roleAdded = (name: string) => ({
  code: 'role_added',
  fr: `${name} a déjà un compte dans votre structure : il recevra ce rôle en plus.`,
  en: `${name} already has an account in your centre: it will be given this role too.`,
});

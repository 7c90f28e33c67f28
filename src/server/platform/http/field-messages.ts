import type { z } from 'zod';
import type { Problem } from '#contract/fields.ts';
import { formatIn } from '#contract/format.ts';
import type { Bilingual } from '#contract/language.ts';
import { requiredField } from '../refusal.ts';

const notValid: Bilingual = { fr: "Cette valeur n'est pas valide.", en: 'This value is not valid.' };

const formats: Record<string, Bilingual> = {
  email: {
    fr: 'Saisissez une adresse e-mail, comme nom@exemple.fr.',
    en: 'Enter an e-mail address, such as name@example.org.',
  },
  guid: { fr: "Cet identifiant n'est pas valide.", en: 'This id is not valid.' },
};

export const unstorableText: Bilingual = {
  fr: 'Ce texte contient un caractère invisible qui ne peut pas être enregistré.',
  en: 'This text contains an invisible character that cannot be stored.',
};

export const tooDeep: Bilingual = {
  fr: 'Cette valeur est trop imbriquée.',
  en: 'This value is nested too deeply.',
};

const problems: Record<Problem, Bilingual> = {
  day: {
    fr: 'Saisissez une date qui existe, entre 1900 et 2199 (AAAA-MM-JJ).',
    en: 'Enter a date that exists, from 1900 to 2199 (YYYY-MM-DD).',
  },
  prefix: {
    fr: 'Saisissez jusqu’à 10 lettres sans accent, chiffres ou tirets. « A » est réservé aux avoirs.',
    en: 'Enter up to 10 unaccented letters, digits or hyphens. “A” is kept for credit notes.',
  },
  caf_number: {
    fr: 'Saisissez le numéro tel que la caisse le donne : de 5 à 15 chiffres, parfois suivis d’une lettre.',
    en: 'Enter the number as the fund gives it: 5 to 15 digits, sometimes followed by a letter.',
  },
  month: { fr: 'Saisissez un mois (AAAA-MM).', en: 'Enter a month (YYYY-MM).' },
  time: { fr: 'Saisissez une heure (HH:MM).', en: 'Enter a time (HH:MM).' },
  instant: {
    fr: 'Saisissez un instant ISO 8601, avec son fuseau.',
    en: 'Enter an ISO 8601 instant, with its offset.',
  },
  time_zone: {
    fr: 'Choisissez un fuseau horaire, comme Europe/Paris.',
    en: 'Choose a time zone, such as Europe/Paris.',
  },
  cents: { fr: 'Un montant a deux décimales au plus.', en: 'An amount has at most two decimals.' },
  phone: {
    fr: 'Saisissez un numéro de téléphone, comme 06 39 98 00 00.',
    en: 'Enter a phone number, such as 06 39 98 00 00.',
  },
  siret: { fr: 'Un SIRET compte 14 chiffres.', en: 'A SIRET has 14 digits.' },
  ics: {
    fr: "Cet identifiant créancier (ICS) n'est pas valide. Il s'écrit comme FR72ZZZ123456.",
    en: 'This creditor identifier (ICS) is not valid. It is written like FR72ZZZ123456.',
  },
  iban: {
    fr: "Cet IBAN n'est pas valide : vérifiez chaque caractère sur votre relevé d'identité bancaire.",
    en: 'This IBAN is not valid: check each character against your bank details.',
  },
  zero: { fr: 'Le montant ne peut pas être nul.', en: 'The amount cannot be zero.' },
  repeated: {
    fr: 'Cette liste contient deux fois le même élément.',
    en: 'This list has the same item twice.',
  },
};

const types: Record<string, Bilingual> = {
  string: { fr: 'Un texte est attendu.', en: 'Text is expected.' },
  number: { fr: 'Un nombre est attendu.', en: 'A number is expected.' },
  int: { fr: 'Un nombre entier est attendu.', en: 'A whole number is expected.' },
  boolean: { fr: 'La valeur true ou false est attendue.', en: 'Either true or false is expected.' },
  array: { fr: 'Une liste est attendue.', en: 'A list is expected.' },
  object: { fr: 'Un objet JSON est attendu.', en: 'A JSON object is expected.' },
};

function bound(origin: string, limit: number | bigint, side: Bilingual): Bilingual {
  const fr = formatIn('fr').number(Number(limit));
  const en = formatIn('en').number(Number(limit));
  if (origin === 'string')
    return { fr: `Saisissez ${side.fr} ${fr} caractères.`, en: `Enter ${side.en} ${en} characters.` };
  if (origin === 'array') return { fr: `Choisissez-en ${side.fr} ${fr}.`, en: `Choose ${side.en} ${en}.` };
  return { fr: `La valeur doit être ${side.fr} ${fr}.`, en: `The value must be ${side.en} ${en}.` };
}

export function describeIssue(issue: z.core.$ZodIssue): Bilingual {
  if (issue.input === undefined || issue.input === null || issue.input === '') return requiredField;
  switch (issue.code) {
    case 'invalid_type':
      return types[issue.expected] ?? notValid;
    case 'too_small':
      return bound(issue.origin, issue.minimum, { fr: 'au moins', en: 'at least' });
    case 'too_big':
      return bound(issue.origin, issue.maximum, { fr: 'au plus', en: 'at most' });
    case 'invalid_format':
      return formats[issue.format] ?? notValid;
    case 'invalid_value':
      return {
        fr: `Valeurs possibles : ${issue.values.join(', ')}.`,
        en: `Possible values: ${issue.values.join(', ')}.`,
      };
    case 'custom':
      return problems[issue.params?.problem as Problem] ?? notValid;
    default:
      return notValid;
  }
}

import { of } from '#contract/elision.ts';
import type { Named } from '#contract/fields.ts';
import type { Language } from '#contract/language.ts';
import { refusal } from '#server/platform/refusal.ts';

export const emptyPost = () =>
  refusal(400, 'empty_post', {
    fr: 'Le post ne peut pas être vide',
    en: 'The post cannot be empty',
    field: 'text',
  });

export const emptyComment = () =>
  refusal(400, 'empty_comment', {
    fr: 'Le commentaire ne peut pas être vide',
    en: 'The comment cannot be empty',
    field: 'text',
  });

export const childrenNotIdentified = () =>
  refusal(400, 'children_not_identified', {
    fr: 'Veuillez identifier les enfants.',
    en: 'Please identify the children.',
    field: 'taggedChildIds',
  });

export const tagsAndNoChild = () =>
  refusal(400, 'tags_and_no_child', {
    fr: "Identifiez des enfants ou indiquez qu'il n'y en a aucun, mais pas les deux.",
    en: 'Identify children or say that there are none, but not both.',
    field: 'noChild',
  });

/** `children` are those that the caller knows, which may be none of them. */
export function consentMissing(children: Named[]) {
  const names = (language: Language) =>
    new Intl.ListFormat(language).format(children.map(({ name }) => name));
  const text =
    children.length > 0
      ? {
          fr: `Impossible de publier: autorisation photo manquante pour ${names('fr')}.`,
          en: `Cannot publish: photo consent is missing for ${names('en')}.`,
        }
      : {
          fr: 'Le consentement photo est manquant pour un ou plusieurs enfants identifiés.',
          en: 'Photo consent is missing for one or more of the identified children.',
        };
  return refusal(400, 'photo_consent_missing', { ...text, field: 'taggedChildIds', extra: { children } });
}

export const noPhotos = () =>
  refusal(404, 'no_photos', {
    fr: "Il n'y a pas encore de photo de cet enfant à télécharger.",
    en: 'There is no photo of this child to download yet.',
  });

export const idTaken = (field: string) =>
  refusal(409, 'id_taken', {
    fr: 'Cet identifiant est déjà utilisé.',
    en: 'This id is already in use.',
    field,
  });

export const tagProtects = (name: string) =>
  refusal(403, 'tag_protects', {
    fr: `Les photos ${of(name)} ne sont pas autorisées : seule la direction peut retirer son nom, car les fichiers deviendraient visibles de tous.`,
    en: `Photos of ${name} are not allowed: only an admin can remove this tag, since everyone would then see the files.`,
    field: 'taggedChildIds',
  });

export const feedEnded = () =>
  refusal(403, 'feed_ended', {
    fr: "Vous n'avez plus d'enfant accueilli : vous ne pouvez plus publier dans le fil.",
    en: 'You no longer have a child at the centre, so you cannot post in the feed.',
  });

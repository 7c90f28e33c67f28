import { of } from '#contract/elision.ts';
import { refusal } from '#server/platform/refusal.ts';

export const tooMany = (most: number) =>
  refusal(400, 'too_many', {
    fr: `La limite de ${most} est atteinte. Supprimez-en un d’abord.`,
    en: `The limit of ${most} is reached. Delete one first.`,
  });

export const usedByTreatment = () =>
  refusal(409, 'document_in_use', {
    fr: 'Une autorisation de médicament repose sur cette ordonnance : elle doit rester au dossier.',
    en: 'An authorisation for a medicine rests on this prescription, so it must stay on file.',
  });

export const notAPicture = () =>
  refusal(415, 'not_a_picture', {
    fr: 'Un portrait doit être une photo.',
    en: 'A portrait must be a photo.',
    field: 'file',
  });

export const notTheGuardian = () =>
  refusal(400, 'not_a_guardian', {
    fr: 'Choisissez un parent qui a l’autorité parentale sur cet enfant.',
    en: 'Choose a guardian who has authority over this child.',
    field: 'parentId',
  });

export const kindLabels = {
  prescription: { fr: 'Ordonnance', en: 'Prescription' },
  care_plan: { fr: 'PAI', en: 'Care plan' },
  certificate: { fr: 'Certificat médical', en: 'Medical certificate' },
};

/** Neither names the document, which may tell of health or income. */
export const askedAgain = (name: string) => ({
  title: { fr: 'Un document est à renvoyer', en: 'A document must be sent again' },
  body: { fr: `Ouvrez le dossier ${of(name)} pour savoir lequel.`, en: `Open ${name}’s file to see which.` },
});

export const incomplete = (names: string[]) => ({
  title: { fr: 'Un dossier est à compléter', en: 'A file is not complete' },
  body: {
    fr: `Il manque un document ou une réponse dans le dossier ${names.map((name) => of(name)).join(' et dans celui ')}.`,
    en: `A document or an answer is missing from ${names.map((name) => `${name}’s file`).join(' and from ')}.`,
  },
});

export const answeredOnline = () =>
  refusal(409, 'answered_online', {
    fr: 'Ce parent a répondu en ligne : lui seul peut changer sa réponse.',
    en: 'This parent answered online, so only they can change their answer.',
  });

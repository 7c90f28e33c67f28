import { refusal } from '#server/platform/refusal.ts';
import { limits } from '#contract/limits.ts';
import { admissionLimits } from '#contract/features/office/admissions/rules.ts';

export const formClosed = () =>
  refusal(404, 'form_closed', {
    fr: "Ce formulaire n'existe pas, ou n'est pas ouvert. Contactez la structure.",
    en: 'This form does not exist, or is not open. Contact the centre.',
  });

export const unknownLink = () =>
  refusal(404, 'link_invalid', {
    fr: 'Ce lien est incomplet, ou sa demande a été effacée.',
    en: 'This link is incomplete, or its request has been erased.',
  });

export const listFull = () =>
  refusal(409, 'list_full', {
    fr: `La liste d'attente compte déjà ${admissionLimits.live} demandes.`,
    en: `The waiting list already has ${admissionLimits.live} requests.`,
  });

export const changedMeanwhile = () =>
  refusal(409, 'request_changed', {
    fr: 'La demande a changé entre-temps. Relisez-la, puis recommencez.',
    en: 'The request has changed meanwhile. Read it again, then start over.',
  });

export const offerStands = () =>
  refusal(409, 'offer_stands', {
    fr: "Une place est proposée, ou déjà acceptée : la demande ne se modifie qu'avec la structure.",
    en: 'A place is offered, or already accepted: only the centre can change the request.',
  });

export const notInThatState = (name: string) =>
  refusal(409, 'status_changed', {
    fr: `La demande pour ${name} n'en est pas, ou plus, à cette étape.`,
    en: `The request for ${name} is not, or no longer, at that step.`,
  });

export const noRoomFor = (name: string) =>
  refusal(409, 'no_room', {
    fr: `Il n'y a pas de place pour ${name} sur toute la période. Rien n'a été proposé.`,
    en: `There is no room for ${name} throughout the period. Nothing was offered.`,
  });

export const siblingLeftOut = (name: string) =>
  refusal(409, 'sibling_left_out', {
    fr: `La famille demande que ses enfants viennent ensemble, et ${name} resterait sans place. Rien n'a été proposé.`,
    en: `The family asks for its children to come together, and ${name} would be left without a place. Nothing was offered.`,
  });

export const takeBackFirst = () =>
  refusal(409, 'offer_stands', {
    fr: 'Une place est proposée : retirez la proposition avant de changer les dates, les horaires ou la section.',
    en: 'A place is offered: take the offer back before changing the dates, the hours or the section.',
  });

export const cannotPlace = (name: string, cause: 'no_section' | 'outside_hours') =>
  refusal(
    409,
    cause,
    {
      no_section: {
        fr: `Aucune section ne convient à l'âge de ${name} : choisissez-en une dans sa demande.`,
        en: `No section suits the age of ${name}: choose one in the request.`,
      },
      outside_hours: {
        fr: `Les horaires de ${name} sortent des heures d'ouverture.`,
        en: `The hours of ${name} are outside the opening hours.`,
      },
    }[cause],
  );

export const linkFirst = (name: string) =>
  refusal(409, 'link_family_first', {
    fr: `Les coordonnées de ${name} sont déjà celles d'une personne de la structure. Dans la demande, confirmez que c'est bien elle, ou corrigez-les.`,
    en: `The contact details of ${name} are already those of someone at the centre. In the request, confirm that it is them, or correct them.`,
  });

/** By what is wrong with a field. */
export const faults = {
  birth: {
    fr: "Cette date n'est pas celle d'un enfant né, ou attendu dans les neuf mois.",
    en: 'This is not the date of a child who is born, or expected within nine months.',
  },
  beforeBirth: {
    fr: "L'accueil ne peut pas commencer avant la naissance.",
    en: 'Care cannot start before the birth.',
  },
  reversed: { fr: 'La fin ne peut pas précéder le début.', en: 'The end cannot come before the start.' },
  past: { fr: 'Cette date est passée.', en: 'This date has passed.' },
  future: { fr: 'Cette date est à venir.', en: 'This date is still to come.' },
  tooFar: { fr: 'Cette date est à plus de trois ans.', en: 'This date is over three years ahead.' },
  tooLong: {
    fr: `Une période compte au plus ${limits.rangeDays} jours.`,
    en: `A period has at most ${limits.rangeDays} days.`,
  },
  noDay: { fr: 'Choisissez au moins un jour.', en: 'Choose at least one day.' },
  outsideHours: {
    fr: "Ces horaires sortent des heures d'ouverture.",
    en: 'These hours are outside the opening hours.',
  },
  tooFewDays: {
    fr: 'Ce nombre dépasse celui des jours possibles.',
    en: 'This is more than the number of possible days.',
  },
  flexibleAndAlternate: {
    fr: 'Des semaines alternées ont des jours fixes.',
    en: 'Alternate weeks have fixed days.',
  },
  noContact: {
    fr: 'Donnez une adresse e-mail ou un téléphone.',
    en: 'Give an e-mail address or a phone number.',
  },
  sameEmail: {
    fr: 'Chaque parent a sa propre adresse : laissez celle-ci vide.',
    en: 'Each parent has their own address: leave this one empty.',
  },
};

export const admissionNews = {
  accepted: { fr: 'Place acceptée', en: 'Place accepted' },
  agreed: { fr: 'Place acceptée : inscription à terminer', en: 'Place accepted: enrolment to finish' },
  declined: { fr: 'Place refusée', en: 'Place declined' },
  lapsed: { fr: 'Proposition restée sans réponse', en: 'Offer left unanswered' },
};

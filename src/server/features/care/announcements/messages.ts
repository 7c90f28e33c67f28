import { refusal } from '#server/platform/refusal.ts';
import { hoursBetweenReminders } from '#contract/features/care/announcements/rules.ts';

export const nobodyReached = () =>
  refusal(409, 'no_reader', {
    fr: "Cette annonce n'atteindrait aucune famille.",
    en: 'This announcement would reach no family.',
  });

export const photosOfChildren = () =>
  refusal(400, 'children_not_identified', {
    fr: "Une annonce ne porte que des photos sans enfant : confirmez-le. Les autres vont dans le fil d'actualité, qui vérifie les accords.",
    en: 'An announcement carries only photos without a child: confirm this. Others go in the feed, which checks consent.',
    field: 'noChild',
  });

export const notAsked = () =>
  refusal(400, 'not_asked', {
    fr: "L'annonce ne demande pas cette réponse.",
    en: 'The announcement does not ask for this reply.',
    field: 'reply',
  });

export const remindedLately = () =>
  refusal(409, 'reminded_lately', {
    fr: `Une relance est déjà partie il y a moins de ${hoursBetweenReminders} heures.`,
    en: `A reminder went out less than ${hoursBetweenReminders} hours ago.`,
  });

export const announcementIdTaken = () =>
  refusal(409, 'id_taken', {
    fr: 'Cet identifiant désigne déjà une autre annonce.',
    en: 'This id already belongs to another announcement.',
    field: 'announcementId',
  });

export const announcementNews = {
  first: {
    title: { fr: 'Nouvelle annonce', en: 'New announcement' },
    body: {
      fr: 'Une annonce vous attend dans Frimousse.',
      en: 'An announcement is waiting for you in Frimousse.',
    },
  },
  reminder: {
    title: { fr: 'Rappel : une annonce', en: 'Reminder: an announcement' },
    body: {
      fr: 'Une annonce attend votre lecture ou votre réponse.',
      en: 'An announcement is waiting for you to read or answer it.',
    },
  },
};

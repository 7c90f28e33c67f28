import { refusal } from '#server/platform/refusal.ts';

export const consentWords = {
  fr: 'J’ai lu ce document et je l’accepte. Saisir mon nom vaut signature électronique simple.',
  en: 'I have read this document and I accept it. Typing my name is my simple electronic signature.',
};

export const alreadySent = () =>
  refusal(409, 'already_sent', {
    fr: 'Ce document a déjà été envoyé pour signature.',
    en: 'This document has already been sent for signing.',
  });

export const nobodyToSign = () =>
  refusal(409, 'nobody_to_sign', {
    fr: 'Aucun parent ne peut signer ce document.',
    en: 'No guardian can sign this document.',
  });

export const otherDocument = () =>
  refusal(409, 'document_changed', {
    fr: 'Ce n’est pas le document que vous avez lu. Rechargez la page.',
    en: 'This is not the document that you read. Reload the page.',
  });

export const notYourName = (name: string) =>
  refusal(400, 'not_your_name', {
    fr: `Saisissez votre nom tel qu’il figure sur le document : ${name}.`,
    en: `Type your name as the document gives it: ${name}.`,
    field: 'name',
  });

export const alreadyComplete = () =>
  refusal(409, 'already_signed', {
    fr: 'Tout le monde a signé : ce document ne peut plus être retiré.',
    en: 'Everyone has signed, so this document can no longer be withdrawn.',
  });

export const notComplete = () =>
  refusal(404, 'not_signed_yet', {
    fr: 'Il manque encore une signature.',
    en: 'A signature is still missing.',
  });

export const signedInFuture = () =>
  refusal(400, 'in_the_future', {
    fr: 'Ce jour n’est pas encore passé.',
    en: 'That day has not come yet.',
    field: 'signedOn',
  });

export const toSign = (title: string) => ({
  title: { fr: 'Un document est à signer', en: 'A document waits for your signature' },
  body: {
    fr: `${title} : lisez-le et signez-le dans Frimousse.`,
    en: `${title}: read and sign it in Frimousse.`,
  },
});

export const sealedWords = {
  fr: {
    subject: (title: string) => `Signé : ${title}`,
    text: 'Tout le monde a signé. Votre exemplaire est joint, avec sa page de preuve : conservez-le.',
  },
  en: {
    subject: (title: string) => `Signed: ${title}`,
    text: 'Everyone has signed. Your copy is attached, with its evidence page: keep it.',
  },
};

export const outdated = () =>
  refusal(409, 'document_outdated', {
    fr: 'Le contrat a changé depuis cet envoi : la direction doit en envoyer une nouvelle version.',
    en: 'The contract has changed since this was sent: an admin has to send a new version.',
  });

export const signedTooLongAgo = () =>
  refusal(400, 'signed_too_long_ago', {
    fr: "Cette date a plus de deux ans : vérifiez l'année.",
    en: 'This date is over two years ago: check the year.',
    field: 'signedOn',
  });

export const withdrawn = (title: string) => ({
  title: { fr: 'Document retiré', en: 'Document withdrawn' },
  body: { fr: `« ${title} » n'est plus à signer.`, en: `“${title}” is no longer to be signed.` },
});

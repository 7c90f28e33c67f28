import { refusal } from '#server/platform/refusal.ts';

export const noCertificates = (year: number) =>
  refusal(404, 'no_certificates', {
    fr: `Aucun règlement n'est à attester pour ${year}.`,
    en: `There is no payment to certify for ${year}.`,
  });

const certifiedElsewhere = {
  fr: "Cette année-là a été facturée avec l'ancien outil de la structure : c'est lui qui en fait l'attestation.",
  en: 'That year was billed with the centre’s former tool, which makes its certificate.',
};

const notEntered = {
  fr: "Attestation en attente : la structure doit d'abord saisir ce qui a été payé avec son ancien outil.",
  en: 'Certificate on hold: the centre must first enter what was paid with its former tool.',
};

export const certificateHeldBack = (isEarlierYear: boolean) =>
  refusal(409, 'certificate_held_back', isEarlierYear ? certifiedElsewhere : notEntered);

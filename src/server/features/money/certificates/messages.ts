import { refusal } from '#server/platform/refusal.ts';

export const noCertificates = (year: number) =>
  refusal(404, 'no_certificates', {
    fr: `Aucun règlement n'est à attester pour ${year}.`,
    en: `There is no payment to certify for ${year}.`,
  });

export const certificateHeldBack = () =>
  refusal(409, 'certificate_held_back', {
    fr: "Attestation en attente : la structure doit d'abord saisir ce qui a été payé avec son ancien outil.",
    en: 'Certificate on hold: the centre must first enter what was paid with its former tool.',
  });

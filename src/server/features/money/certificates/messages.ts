import { refusal } from '#server/platform/refusal.ts';

export const noCertificates = (year: number) =>
  refusal(404, 'no_certificates', {
    fr: `Aucun règlement n'est à attester pour ${year}.`,
    en: `There is no payment to certify for ${year}.`,
  });

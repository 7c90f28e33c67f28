import { refusal } from '#server/platform/refusal.ts';

export const noPrescription = () =>
  refusal(404, 'no_prescription', { fr: 'Aucune ordonnance disponible', en: 'No prescription available' });

export const expectedTypes = {
  fr: 'un PDF ou une image (JPEG, PNG, WebP, GIF, AVIF, HEIC)',
  en: 'a PDF or an image (JPEG, PNG, WebP, GIF, AVIF, HEIC)',
};

export const fileTitle = { fr: 'Ordonnance', en: 'Prescription' };

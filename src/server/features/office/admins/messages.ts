import { refusal } from '#server/platform/refusal.ts';

export const superAdminStays = () =>
  refusal(403, 'super_admin', {
    fr: "Le rôle d'un super-administrateur ne peut pas être retiré.",
    en: 'A super-admin’s role cannot be removed.',
  });

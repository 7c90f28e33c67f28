import { refusal } from '#server/platform/refusal.ts';

export const notAGuardianWithAuthority = () =>
  refusal(400, 'no_authority', {
    fr: "Seul un parent de cet enfant ayant l'autorité parentale peut répondre pour les photos.",
    en: 'Only a parent of this child with parental authority can answer on photos.',
    field: 'parentId',
  });

export const whoseForm = {
  fr: 'Indiquez le parent qui a signé le formulaire.',
  en: 'Name the parent who signed the form.',
};

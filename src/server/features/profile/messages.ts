import { refusal } from '#server/platform/refusal.ts';

export const wrongPassword = () =>
  refusal(400, 'wrong_password', {
    fr: 'Le mot de passe actuel est incorrect.',
    en: 'The current password is wrong.',
    field: 'oldPassword',
  });

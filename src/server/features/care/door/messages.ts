import { refusal } from '#server/platform/refusal.ts';

export const notPaired = () =>
  refusal(401, 'not_paired', {
    fr: "Cette tablette n'est pas associée à une structure, ou ne l'est plus.",
    en: 'This tablet is not paired with a centre, or no longer is.',
  });

export const wrongPairingCode = () =>
  refusal(400, 'wrong_code', {
    fr: 'Ce code est incorrect, a expiré ou a déjà servi.',
    en: 'This code is wrong, has expired or has already been used.',
    field: 'code',
  });

export const unknownCode = () =>
  refusal(400, 'wrong_code', { fr: 'Ce code est inconnu.', en: 'This code is not known.', field: 'code' });

export const badTicket = () =>
  refusal(400, 'bad_ticket', {
    fr: "Ce pointage est trop ancien, ou ne vient pas de cette structure : l'équipe doit le noter.",
    en: 'This entry is too old, or is not from this centre: the team must record it.',
  });

export const tooManyDevices = (most: number) =>
  refusal(409, 'too_many_devices', {
    fr: `Une structure a au plus ${most} tablettes.`,
    en: `A centre has at most ${most} tablets.`,
  });

export const codeClash = () =>
  refusal(409, 'try_again', { fr: 'Le tirage a échoué. Réessayez.', en: 'The draw failed. Try again.' });

export const doorAlert = (child: string, time: string) => ({
  title: { fr: `À la porte, pour ${child}`, en: `At the door, for ${child}` },
  body: {
    fr: `Une personne à qui l'enfant ne doit pas être confié a utilisé la tablette à ${time}.`,
    en: `Someone who must not collect the child used the tablet at ${time}.`,
  },
});

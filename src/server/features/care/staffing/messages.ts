import type { Bilingual } from '#contract/language.ts';
import { refusal } from '#server/platform/refusal.ts';

export const formerAdmin: Bilingual = { fr: 'Ancien membre de la direction', en: 'Former admin' };

export const notOneself = () =>
  refusal(403, 'not_own_shift', {
    fr: 'Vous ne pouvez pointer que pour vous-même.',
    en: 'You can check in and out only for yourself.',
    field: 'personId',
  });

export const notYet = (field: string) =>
  refusal(400, 'time_in_future', {
    fr: "Cette heure n'est pas encore passée.",
    en: 'This time has not come yet.',
    field,
  });

export const skippedTime = (field: string) =>
  refusal(400, 'time_skipped', {
    fr: "Cette heure n'existe pas le jour du passage à l'heure d'été.",
    en: 'This time does not exist on the day that summer time starts.',
    field,
  });

export const leftBeforeArriving = () =>
  refusal(400, 'departure_before_arrival', {
    fr: "Le départ précède l'arrivée.",
    en: 'The departure is before the arrival.',
    field: 'departure',
  });

export const shiftsOverlap = () =>
  refusal(409, 'shifts_overlap', {
    fr: 'Ces heures chevauchent une autre présence de la même personne ce jour-là.',
    en: 'These times overlap another shift of the same person that day.',
  });

export const tapTooOld = () =>
  refusal(400, 'tap_too_old', {
    fr: 'Ce pointage a plus de 7 jours : demandez à la direction de le saisir.',
    en: 'This tap is over 7 days old: ask the direction to enter it.',
    field: 'at',
  });

import { timeAt } from '#contract/clock-time.ts';
import { dayAt } from '#contract/days.ts';
import { of } from '#contract/elision.ts';
import { maxContacts } from '#contract/features/care/safety/limits.ts';
import { formatIn } from '#contract/format.ts';
import { limits } from '#contract/limits.ts';
import { refusal } from '#server/platform/refusal.ts';
import { doses } from './tables.ts';

export const contactWithoutPurpose = () =>
  refusal(400, 'contact_without_purpose', {
    fr: "Indiquez si cette personne est à appeler en cas d'urgence, peut venir chercher l'enfant, ou les deux.",
    en: 'Say whether this person is to be called in an emergency, may collect the child, or both.',
    field: 'mayCollect',
  });

export const phoneNeeded = () =>
  refusal(400, 'phone_needed', {
    fr: "Un contact d'urgence doit avoir un numéro de téléphone.",
    en: 'An emergency contact needs a phone number.',
    field: 'phone',
  });

export const listFull = () =>
  refusal(409, 'list_full', {
    fr: `Cette liste compte ${maxContacts} personnes au plus. Retirez-en une d'abord.`,
    en: `This list holds at most ${maxContacts} people. Remove one first.`,
  });

export const notAGuardian = () =>
  refusal(400, 'not_a_guardian', {
    fr: "Choisissez un parent qui a l'autorité parentale sur cet enfant.",
    en: 'Choose a parent who has parental authority over this child.',
    field: 'parentId',
  });

export const inOwnNameOnly = () =>
  refusal(403, 'own_name_only', {
    fr: "Vous ne pouvez agir qu'en votre propre nom.",
    en: 'You can act only in your own name.',
    field: 'parentId',
  });

export const inTheFuture = (field: string) =>
  refusal(400, 'in_the_future', {
    fr: 'Ce moment ne peut pas être dans le futur.',
    en: 'This cannot be in the future.',
    field,
  });

export const badPeriod = () =>
  refusal(400, 'bad_period', {
    fr: `Le dernier jour ne peut pas précéder le premier, et une autorisation dure ${limits.rangeDays} jours au plus.`,
    en: `The last day cannot come before the first, and an authorisation lasts at most ${limits.rangeDays} days.`,
    field: 'until',
  });

export const prescriptionNeeded = () =>
  refusal(409, 'prescription_needed', {
    fr: "Un médicament ne se donne que sur ordonnance. Un parent ou la direction doit d'abord la déposer.",
    en: 'A medicine is given only on prescription. A parent or the director must upload it first.',
  });

export const notAuthorised = () =>
  refusal(409, 'not_authorised', {
    fr: "Aucune autorisation d'un parent ne couvre ce médicament à ce moment-là. Prévenez la direction.",
    en: 'No parent’s authorisation covers this medicine at that time. Tell the director.',
  });

export const alreadyCorrected = () =>
  refusal(409, 'already_corrected', {
    fr: 'Cette ligne a déjà été corrigée. Corrigez la plus récente.',
    en: 'This line has already been corrected. Correct the latest one.',
  });

export const idTaken = () =>
  refusal(409, 'id_taken', {
    fr: 'Cet identifiant désigne déjà une autre ligne du registre.',
    en: 'This id already names another line of the register.',
    field: 'id',
  });

export function doseTooSoon(
  { id, medicine, dose, givenAt, givenBy, hours }: typeof doses.$inferSelect & { hours: number },
  timeZone: string,
) {
  const day = dayAt(givenAt, timeZone);
  const time = timeAt(givenAt, timeZone);
  return refusal(409, 'dose_too_soon', {
    fr: `${givenBy} a noté une prise ${of(medicine)} (${dose}) le ${formatIn('fr').day(day)} à ${time}. Il faut ${hours} h au moins entre deux prises.`,
    en: `${givenBy} recorded a dose of ${medicine} (${dose}) on ${formatIn('en').day(day)} at ${time}. Doses must be at least ${hours} h apart.`,
    extra: { otherDose: { id, medicine, dose, at: givenAt.toISOString(), givenBy } },
  });
}

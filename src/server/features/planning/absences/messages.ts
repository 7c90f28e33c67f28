import { maxNotesADay } from '#contract/features/planning/absences/rules.ts';
import { limits } from '#contract/limits.ts';
import { refusal } from '#server/platform/refusal.ts';

export const dayIsPast = (field: string) =>
  refusal(400, 'day_is_past', {
    fr: 'Ce jour est passé. Choisissez aujourd’hui ou un jour à venir.',
    en: 'This day is past. Choose today or a later day.',
    field,
  });

export const endsBeforeStart = () =>
  refusal(400, 'range_reversed', {
    fr: 'Le dernier jour précède le premier.',
    en: 'The last day is before the first.',
    field: 'lastDay',
  });

export const absenceTooLong = () =>
  refusal(400, 'range_too_long', {
    fr: `Une absence compte ${limits.rangeDays} jours au plus.`,
    en: `An absence has at most ${limits.rangeDays} days.`,
    field: 'lastDay',
  });

export const forAdminsOnly = (field: string) =>
  refusal(403, 'admin_decides_billing', {
    fr: "Seule la direction peut décider qu'une absence n'est pas facturée.",
    en: 'Only an admin can decide that an absence is not billed.',
    field,
  });

export const alreadyDeclared = () =>
  refusal(409, 'already_declared', {
    fr: 'Une absence est déjà déclarée pour ces jours.',
    en: 'An absence is already declared for these days.',
    field: 'firstDay',
  });

export const notWithdrawable = () =>
  refusal(403, 'not_withdrawable', {
    fr: "Vous ne pouvez retirer que vos propres déclarations, tant qu'elles ne sont ni passées ni en cours et validées. Adressez-vous à la direction.",
    en: 'You can withdraw only your own declarations, unless they are past, or under way and confirmed. Ask an admin.',
  });

export const tooManyNotes = () =>
  refusal(409, 'too_many_notes', {
    fr: `Vous avez déjà laissé ${maxNotesADay} mots pour ce jour. Retirez-en un d'abord.`,
    en: `You have already left ${maxNotesADay} notes for this day. Withdraw one first.`,
  });

import { refusal } from '#server/platform/refusal.ts';
import { limits } from '#contract/limits.ts';
import { faultText, flagText } from '#contract/features/care/rota/wording.ts';
import { WorkLimits } from '#contract/features/care/rota/endpoints.ts';
import type { Fault, Flag } from '#contract/features/care/rota/check.ts';
import type { Bilingual, Language } from '#contract/language.ts';

export const inBoth = (write: (language: Language) => string): Bilingual => ({
  fr: write('fr'),
  en: write('en'),
});

export const notAMonday = () =>
  refusal(400, 'not_a_monday', {
    fr: 'Une semaine se désigne par son lundi.',
    en: 'A week is named by its Monday.',
    field: 'week',
  });

export const outsideWeek = (field: string) =>
  refusal(400, 'outside_week', {
    fr: "Cette date n'est pas dans la semaine.",
    en: 'This date is not in the week.',
    field,
  });

const faultCodes = {
  reversed: 'hours_reversed',
  bad_break: 'break_outside_shift',
  overlap: 'shifts_overlap',
  away: 'shift_in_leave',
};

export const faultyShift = (fault: Fault) =>
  refusal(
    fault.cause === 'overlap' || fault.cause === 'away' ? 409 : 400,
    faultCodes[fault.cause],
    inBoth((language) => faultText(fault, language)),
  );

export function breaksRules(flags: Flag[], set: WorkLimits) {
  const listIn = (language: Language) =>
    flags
      .slice(0, 20)
      .map((flag) => `${flagText(flag, set, language)}.`)
      .join(' ') + (flags.length > 20 ? ' …' : '');
  return refusal(409, 'rota_breaks_rules', {
    fr: `Ces horaires ne respectent pas toutes les règles. ${listIn('fr')}`,
    en: `This rota breaks some rules. ${listIn('en')}`,
    extra: { flags },
  });
}

export const weekChanged = () =>
  refusal(409, 'week_changed', {
    fr: "Quelqu'un vient d'enregistrer cette semaine. Relisez-la, puis enregistrez de nouveau.",
    en: 'Someone has just saved this week. Read it again, then save again.',
  });

export const teamTooLarge = (most: number) =>
  refusal(409, 'team_too_large', {
    fr: `Une proposition compte au plus ${most} personnes.`,
    en: `A proposal takes at most ${most} people.`,
  });

export const alreadyDrafting = () =>
  refusal(409, 'already_drafting', {
    fr: 'Un calcul est déjà en cours pour votre structure. Réessayez dans quelques secondes.',
    en: 'A draft is already being worked out for your centre. Try again in a few seconds.',
  });

export const tooManyPatterns = (most: number) =>
  refusal(409, 'too_many_patterns', {
    fr: `Vous avez déjà ${most} semaines types : supprimez-en une.`,
    en: `You already have ${most} patterns: delete one.`,
  });

export const leaveReversed = () =>
  refusal(400, 'leave_reversed', {
    fr: 'La fin ne peut pas précéder le début.',
    en: 'The end cannot come before the start.',
    field: 'lastDay',
  });

export const leaveTooLong = () =>
  refusal(400, 'leave_too_long', {
    fr: `Une absence compte au plus ${limits.rangeDays} jours.`,
    en: `Leave has at most ${limits.rangeDays} days.`,
    field: 'lastDay',
  });

export const leaveOverlaps = () =>
  refusal(409, 'leave_overlaps', {
    fr: 'Ces dates chevauchent une autre absence de la même personne.',
    en: 'These dates overlap other leave of the same person.',
    field: 'firstDay',
  });

export const requestWaits = () =>
  refusal(409, 'leave_overlaps', {
    fr: "Une demande d'absence attend déjà une réponse pour ces dates, dans l'onglet Absences.",
    en: 'A request for leave on these dates is already waiting for an answer, under Leave.',
    field: 'firstDay',
  });

export const leaveAnswered = () =>
  refusal(409, 'leave_answered', {
    fr: 'La direction a déjà répondu à cette demande.',
    en: 'The direction has already answered this request.',
  });

export const rotaNews = {
  published: { fr: 'Vos horaires sont publiés', en: 'Your shifts are published' },
  changed: { fr: 'Vos horaires ont changé', en: 'Your shifts have changed' },
  asked: { fr: "Demande d'absence", en: 'Request for leave' },
  away: { fr: "Absence dans l'équipe", en: 'A colleague is away' },
  back: { fr: "Retour dans l'équipe", en: 'A colleague is back' },
  accepted: { fr: 'Absence acceptée', en: 'Leave accepted' },
  declined: { fr: 'Absence refusée', en: 'Leave declined' },
  moved: { fr: 'Absence modifiée', en: 'Leave changed' },
  cancelled: { fr: 'Absence annulée', en: 'Leave cancelled' },
};

import type { Day } from '#contract/days.ts';
import { maxSections } from '#contract/features/people/sections/rules.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

const french = formatIn('fr');
const english = formatIn('en');

export const nameTaken = (name: string) =>
  refusal(409, 'section_name_taken', {
    fr: `Une section s’appelle déjà « ${name} ».`,
    en: `A section is already called “${name}”.`,
    field: 'name',
  });

export const tooManySections = () =>
  refusal(400, 'too_many_sections', {
    fr: `Une structure compte ${maxSections} sections au plus.`,
    en: `A centre has at most ${maxSections} sections.`,
  });

export const agesReversed = () =>
  refusal(400, 'ages_reversed', {
    fr: 'L’âge de sortie doit dépasser l’âge d’entrée.',
    en: 'The age for leaving must be above the age for joining.',
    field: 'maxMonths',
  });

export const sectionInUse = (names: string[]) =>
  refusal(409, 'section_in_use', {
    fr: `Cette section est encore celle de : ${french.list(names)}${names.length > 4 ? '…' : '.'} Changez-les de section avant de la supprimer.`,
    en: `This is still the section of ${english.list(names)}${names.length > 4 ? '…' : '.'} Move them before you delete it.`,
  });

export const placementsOverlap = (name: string, from: Day) =>
  refusal(409, 'placements_overlap', {
    fr: `${name} change déjà de section le ${french.longDate(from)}. Annulez d’abord ce changement, ou choisissez un autre jour.`,
    en: `${name} already changes section on ${english.longDate(from)}. Cancel that change first, or choose another day.`,
    field: 'from',
  });

import type { Day } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

export const plannedBeforeEntry = (day: Day) =>
  refusal(409, 'planned_before_entry', {
    fr: `Une journée ou un contrat commence dès le ${formatIn('fr').longDate(day)} : l’entrée ne peut pas être plus tardive.`,
    en: `A planned day or a contract starts on ${formatIn('en').longDate(day)}, so the entry cannot be later.`,
    field: 'entryDate',
  });

export const cameAfterExit = (day: Day) =>
  refusal(409, 'came_after_exit', {
    fr: `Une présence est enregistrée le ${formatIn('fr').longDate(day)} : le dernier jour ne peut pas la précéder.`,
    en: `A visit is recorded on ${formatIn('en').longDate(day)}, so the last day cannot be earlier.`,
    field: 'exitDate',
  });

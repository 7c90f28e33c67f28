import type { Day } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

const french = formatIn('fr');
const english = formatIn('en');

export const overlapsClosure = ({ firstDay, lastDay }: { firstDay: Day; lastDay: Day }) =>
  refusal(409, 'closures_overlap', {
    fr: `Une fermeture existe déjà du ${french.longDate(firstDay)} au ${french.longDate(lastDay)}.`,
    en: `There is already a closure from ${english.longDate(firstDay)} to ${english.longDate(lastDay)}.`,
    field: 'firstDay',
  });

export const notAHoliday = (date: Day) =>
  refusal(400, 'not_a_holiday', {
    fr: `Le ${french.longDate(date)} n'est pas un jour férié dans votre région.`,
    en: `${english.longDate(date)} is not a public holiday in your region.`,
    field: 'date',
  });

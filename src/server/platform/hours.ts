import { maxSlotsADay, minutesOf, type Slot, type Span } from '#contract/hours.ts';
import { refusal } from './refusal.ts';

/** One day's hours in order, or a refusal that names `field`. */
export function checkedSpans<Item extends Span>(given: readonly Item[], field: string): Item[] {
  const spans = given.toSorted((a, b) => a.start.localeCompare(b.start));
  const reversed = spans.find((span) => minutesOf(span) <= 0);
  if (reversed) {
    throw refusal(400, 'hours_reversed', {
      fr: `Le départ (${reversed.end}) doit suivre l’arrivée (${reversed.start}).`,
      en: `The departure (${reversed.end}) must come after the arrival (${reversed.start}).`,
      field,
    });
  }
  if (spans.some(({ start }, index) => spans.slice(0, index).some(({ end }) => end >= start))) {
    throw refusal(400, 'weekday_twice', {
      fr: 'Deux plages horaires d’un même jour se touchent ou se chevauchent.',
      en: 'Two sets of hours on the same day touch or overlap.',
      field,
    });
  }
  if (spans.length > maxSlotsADay) {
    throw refusal(400, 'too_many_slots', {
      fr: `Un jour compte ${maxSlotsADay} plages horaires au plus.`,
      en: `A day has at most ${maxSlotsADay} sets of hours.`,
      field,
    });
  }
  return spans;
}

export function checkedWeek(given: readonly Slot[], field: string): Slot[] {
  return [1, 2, 3, 4, 5, 6, 7].flatMap((day) =>
    checkedSpans(
      given.filter(({ weekday }) => weekday === day),
      field,
    ),
  );
}

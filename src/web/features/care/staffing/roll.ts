import type { Roll } from '#contract/features/care/staffing/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { compareNames } from '#contract/names.ts';

type List = 'children' | 'expected' | 'leftOpen' | 'away';

/** Where this device knows one of the reader's children to be, unsent entries included. */
export type Sighting = Named & { list: List };

/** Of a roll from an earlier day, all that holds is who had not been checked out. */
function carriedOver(roll: Roll): Roll {
  const away = [...roll.expected, ...roll.leftOpen, ...roll.away];
  return { ...roll, children: [], expected: [], leftOpen: roll.children, away, adults: [] };
}

/** The server's last roll, with the reader's own children put where the device knows them to be. */
export function rollWith(last: Roll, isOfToday: boolean, sightings: Sighting[]): Roll {
  const roll = isOfToday ? last : carriedOver(last);
  const everyone = [...roll.children, ...roll.expected, ...roll.leftOpen, ...roll.away];
  const walkers = new Set(everyone.filter(({ walks }) => walks).map(({ id }) => id));
  const sectionOf = (childId: string) => everyone.find(({ id }) => id === childId)?.sectionId;
  const sighted = new Set(sightings.map(({ id }) => id));
  const listed = (wanted: List) =>
    [
      ...roll[wanted].filter(({ id }) => !sighted.has(id)),
      ...sightings
        .filter(({ list }) => list === wanted)
        .map(({ id, name }) => ({ id, name, walks: walkers.has(id), sectionId: sectionOf(id) })),
    ].toSorted((a, b) => compareNames(a.name, b.name));
  return {
    ...roll,
    children: listed('children'),
    expected: listed('expected'),
    leftOpen: listed('leftOpen'),
    away: listed('away'),
  };
}

/** Adds the reader to the roll, or takes her off it, if her own tap still waits on this device. */
export function withOwnTap(roll: Roll, reader: Named, tap?: 'arrival' | 'departure'): Roll {
  if (!tap) return roll;
  const others = roll.adults.filter(({ id }) => id !== reader.id);
  return { ...roll, adults: tap === 'arrival' ? [...others, reader] : others };
}

import { childrenGuides } from './children.ts';
import { familyGuides } from './family.ts';
import type { Guide, Readers } from './guide.ts';
import { moneyGuides } from './money.ts';
import { organisingGuides } from './organising.ts';
import { startingGuides } from './starting.ts';
import { teamGuides } from './team.ts';

/** The public site shows them, each screen links to one, and the assistant quotes them. */
export const guides: Guide[] = [
  ...startingGuides,
  ...childrenGuides,
  ...organisingGuides,
  ...moneyGuides,
  ...teamGuides,
  ...familyGuides,
];

/** Whose guides someone is offered, their own first. A director also does the team's work. */
const offeredTo = new Map<string, Readers[]>([
  ['office', ['office', 'team', 'everyone']],
  ['team', ['team', 'everyone']],
  ['families', ['families', 'everyone']],
]);

/** The guide that names this page, or else the nearest page above it. */
export function guideTo(screen: string, readers: string): Guide | undefined {
  const offered = (offeredTo.get(readers) ?? []).flatMap((it) =>
    guides.filter((guide) => guide.readers === it),
  );
  for (let path = screen; path.startsWith('/'); path = path.slice(0, path.lastIndexOf('/'))) {
    const found = offered.find(({ screens }) => screens.includes(path));
    if (found) return found;
  }
  return undefined;
}

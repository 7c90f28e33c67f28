import { matchPath, useLocation } from 'react-router';
import { useLanguage } from '#web/lib/language.ts';
import { isStaff, menuGroups, type MenuEntry } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { signedInPages } from '../addresses.ts';

export type Place = Omit<MenuEntry, 'label'> & { to: string; label: string; isCurrent: boolean };

/** The user's menu, in order and in groups. */
export function useMenu(): Place[][] {
  const me = useMe();
  const language = useLanguage();
  const { pathname } = useLocation();
  const isUnder = (path: string) => matchPath(`${path}/*`, pathname) !== null;
  // A child's planning and reports have addresses under /parent, but staff reach them from the children.
  const isWithChildren = isStaff(me) && isUnder('/parent/child');

  const places = signedInPages.flatMap(({ path, menu }) => {
    const entry = menu?.(me);
    const isCurrent = isWithChildren ? path === '/children' : isUnder(path);
    return entry ? [{ ...entry, to: path, label: entry.label[language], isCurrent }] : [];
  });
  return menuGroups
    .map((group) =>
      places.filter(({ place }) => place[0] === group).toSorted((a, b) => a.place[1] - b.place[1]),
    )
    .filter((group) => group.length > 0);
}

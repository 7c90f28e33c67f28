import { matchPath, useLocation } from 'react-router';
import { useLanguage } from '#web/lib/language.ts';
import { menuGroups, type MenuEntry } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { withTeamWords } from '#web/lib/team-words.ts';
import { signedInPages } from '../addresses.ts';

export type Place = Omit<MenuEntry, 'label'> & { to: string; label: string; isCurrent: boolean };

/** The user's menu, in order and in groups. */
export function useMenu() {
  const me = useMe();
  const language = useLanguage();
  const { pathname } = useLocation();
  // Some pages are reached from a list that is not above them in the address.
  const here = pathname
    .replace(/^\/parent\/child\b/, '/children')
    .replace(/^\/families\b/, '/parent')
    .replace(/^\/tablet/, me.managesCare ? '/settings' : '/tablet');
  const entries = signedInPages.flatMap(({ path, menu }) => {
    const entry = menu?.(me);
    return entry ? [{ ...entry, to: path }] : [];
  });
  const [current] = entries
    .filter(({ to }) => matchPath(`${to}/*`, here))
    .toSorted((a, b) => b.to.length - a.to.length);
  const places = entries.map((entry): Place => ({
    ...entry,
    label: (me.center.saysTeam ? withTeamWords(entry.label) : entry.label)[language],
    isCurrent: entry === current,
  }));
  return menuGroups
    .map((name) => ({
      name,
      places: places.filter(({ place }) => place[0] === name).toSorted((a, b) => a.place[1] - b.place[1]),
    }))
    .filter((group) => group.places.length > 0);
}

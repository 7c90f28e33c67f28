import { addDays, monthOf, type Day } from '#contract/days.ts';
import { capitalise, formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { groupsOf } from '#contract/lists.ts';
import { compareNames } from '#contract/names.ts';
import { titledList } from '#server/platform/mail/layout.ts';

/* How a change to the planning reads, for one person. */

const kinds = ['removed', 'added', 'handedOver', 'retimed'] as const;

export interface DayNews {
  /** `handedOver`: the same child and day, with another nanny. `retimed`: with other hours. */
  kind: (typeof kinds)[number];
  date: Day;
  child: string;
  /** Left out for the nanny herself. */
  nanny?: string;
  /** The reader is its nanny. */
  isOwn: boolean;
}

const words = {
  fr: {
    title: 'Planning mis à jour',
    one: {
      added: 'Journée ajoutée',
      removed: 'Journée retirée',
      handedOver: 'Changement de nounou',
      retimed: 'Horaires modifiés',
    },
    many: {
      added: 'journées ajoutées',
      removed: 'journées retirées',
      handedOver: 'journées avec une autre nounou',
      retimed: 'journées avec de nouveaux horaires',
    },
    for: 'pour',
    with: 'avec',
    children: 'enfants',
    on: (day: string) => `le ${day}`,
    between: (first: string, last: string) => `du ${first} au ${last}`,
    labels: {
      added: 'Ajouté',
      removed: 'Retiré',
      handedOver: 'Changement de nounou',
      retimed: 'Nouveaux horaires',
    },
    colon: ' :',
  },
  en: {
    title: 'Planning updated',
    one: {
      added: 'Day added',
      removed: 'Day removed',
      handedOver: 'Change of nanny',
      retimed: 'Hours changed',
    },
    many: {
      added: 'days added',
      removed: 'days removed',
      handedOver: 'days with another nanny',
      retimed: 'days with new hours',
    },
    for: 'for',
    with: 'with',
    children: 'children',
    on: (day: string) => `on ${day}`,
    between: (first: string, last: string) => `from ${first} to ${last}`,
    labels: { added: 'Added', removed: 'Removed', handedOver: 'Change of nanny', retimed: 'New hours' },
    colon: ':',
  },
};

export const newsTitle = { fr: words.fr.title, en: words.en.title };

/** A lock screen has room for this many names. */
export const namesShown = 3;

const datesOf = (news: DayNews[]) => [...new Set(news.map(({ date }) => date))].toSorted();
export const childrenOf = (news: DayNews[]) =>
  [...new Set(news.map(({ child }) => child))].toSorted(compareNames);

const byKind = (news: DayNews[]) =>
  groupsOf(news, ({ kind }) => kind).toSorted(([a], [b]) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));

/** "20 journées ajoutées pour Noé et Zoé, du 4 janvier 2027 au 15 janvier 2027." */
export function summaryOf(news: DayNews[], language: Language): string {
  const text = words[language];
  const format = formatIn(language);
  const sentences = byKind(news).map((group) => {
    const [{ kind, date, nanny }] = group;
    const names = childrenOf(group);
    const dates = datesOf(group);
    const first = dates[0] ?? date;
    const last = dates.at(-1) ?? date;
    const what = group.length === 1 ? text.one[kind] : `${format.number(group.length)} ${text.many[kind]}`;
    const who = names.length > namesShown ? `${names.length} ${text.children}` : format.list(names);
    const when =
      first === last
        ? text.on(format.day(first))
        : text.between(format.longDate(first), format.longDate(last));
    const withWhom = group.length === 1 && kind !== 'removed' && nanny ? `, ${text.with} ${nanny}` : '';
    return `${what} ${text.for} ${who}, ${when}${withWhom}.`;
  });
  return sentences.join(' ');
}

/** "4–8, 11, 13": the days of one month, in order. */
function runsOf(dates: Day[]): string {
  const has = (date: Day, shift: number) => dates.includes(addDays(date, shift));
  const number = (date: Day) => Number(date.slice(8));
  const ends = dates.filter((date) => !has(date, 1));
  return dates
    .filter((date) => !has(date, -1))
    .map((start, index) => [...new Set([start, ends[index] ?? start])].map(number).join('–'))
    .join(', ');
}

/** One list for each set of children who share a nanny and the same days, with a line a month. */
export function listsOf(news: DayNews[], language: Language): string[] {
  const text = words[language];
  const format = formatIn(language);
  const ordered = byKind(news.toSorted((a, b) => compareNames(a.child, b.child))).flat();
  const perChild = groupsOf(ordered, ({ kind, child, nanny }) => JSON.stringify([kind, child, nanny]));
  const alike = groupsOf(perChild, (days) => JSON.stringify([days[0].kind, days[0].nanny, datesOf(days)]));

  return alike.map((group) => {
    const [[{ kind, nanny }]] = group;
    const who = format.list(childrenOf(group.flat())) + (nanny ? `, ${text.with} ${nanny}` : '');
    const months = groupsOf(datesOf(group[0]), monthOf).map(
      (dates) => `${capitalise(format.month(monthOf(dates[0])))}${text.colon} ${runsOf(dates)}`,
    );
    return titledList(`${text.labels[kind]}${text.colon} ${who}`, months);
  });
}

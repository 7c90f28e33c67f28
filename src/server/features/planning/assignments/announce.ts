import { inArray } from 'drizzle-orm';
import { monthOf } from '#contract/days.ts';
import { spansText } from '#contract/hours.ts';
import { groupsOf } from '#contract/lists.ts';
import { notify, type Message } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { guardiansOf, nannyAccounts } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import type { Scope } from '#server/platform/scope.ts';
import { childrenOf, listsOf, namesShown, newsTitle, summaryOf, type DayNews } from './news.ts';
import type { PlannedDay } from './writes.ts';

export interface Change {
  before?: PlannedDay;
  after?: PlannedDay;
}

export const additions = (days: PlannedDay[]): Change[] => days.map((after) => ({ after }));
export const removals = (days: PlannedDay[]): Change[] => days.map((before) => ({ before }));

export type Guardians = Awaited<ReturnType<typeof guardiansOf>>;

/** Someone may be a guardian and a nanny at once. */
interface Reader {
  accountId: string;
  childIds: string[];
  nannyId?: string;
}

type Names = Map<string, string>;

/** A reader learns only of the side of a change that is theirs: for the nanny who loses a day, it is removed. */
function newsFor(reader: Reader, change: Change, names: Names): DayNews[] {
  const [before, after] = [change.before, change.after].map((day) =>
    day && (reader.childIds.includes(day.childId) || day.nannyId === reader.nannyId) ? day : undefined,
  );
  function told(kind: DayNews['kind'], day?: PlannedDay): DayNews[] {
    if (!day) return [];
    const isOwn = day.nannyId === reader.nannyId;
    const nanny = isOwn ? undefined : names.get(day.nannyId ?? '');
    return [{ kind, date: day.date, child: names.get(day.childId) ?? '', nanny, isOwn }];
  }
  if (before && after && before.date === after.date && before.childId === after.childId) {
    if (after.nannyId && before.nannyId !== after.nannyId) return told('handedOver', after);
    return spansText(before.hours ?? []) === spansText(after.hours ?? []) ? [] : told('retimed', after);
  }
  return [...told('removed', before), ...told('added', after)];
}

function messageFor({ accountId }: Reader, news: DayNews[], childIds: string[]): Message[] {
  const [first] = news.map(({ date }) => date).toSorted();
  if (!first) return [];
  const familyPage = childIds.length === 1 ? `/parent/child/${childIds[0]}/schedule` : '/dashboard';
  const page = news.some(({ isOwn }) => isOwn) ? '/mon-planning' : familyPage;
  // The summary already says all that there is to say of one day, or of one that moved.
  const isSaidInFull = groupsOf(news, ({ kind }) => kind).every((group) => group.length === 1);
  const fr = isSaidInFull ? [] : listsOf(news, 'fr');
  const en = isSaidInFull ? [] : listsOf(news, 'en');
  const message: Message = {
    accountId,
    type: 'activity',
    title: newsTitle,
    body: { fr: summaryOf(news, 'fr'), en: summaryOf(news, 'en') },
    link: `${page}?month=${monthOf(first)}`,
    tags: childrenOf(news).slice(0, namesShown),
    email: { details: fr.map((list, index) => ({ fr: list, en: en[index] ?? list })) },
  };
  return [message];
}

async function loadNames({ tx }: Scope, childIds: string[], nannyIds: string[]): Promise<Names> {
  const named = (people: typeof children | typeof nannies, ids: string[]) =>
    tx.select({ id: people.id, name: people.name }).from(people).where(inArray(people.id, ids));
  const rows = await named(children, childIds).unionAll(named(nannies, nannyIds));
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/**
 * Tells each guardian and each nanny, in one message, of their part of a whole change.
 * `formerGuardians` are those of a child who has just been archived, and so no longer has a page.
 */
export async function announce(
  scope: Scope,
  changes: Change[],
  formerGuardians: Guardians = [],
): Promise<void> {
  const days = changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  if (days.length === 0) return;
  const childIds = [...new Set(days.map(({ childId }) => childId))];
  const nannyIds = [...new Set(days.flatMap(({ nannyId }) => nannyId ?? []))];
  await publishToStaffAndFamily(scope, 'planning', ...childIds);
  const names = await loadNames(scope, childIds, nannyIds);
  const guardians = await guardiansOf(scope, childIds, 'any');
  const team = await nannyAccounts(scope, nannyIds);

  const links: { accountId: string; childId?: string; nannyId?: string }[] = [
    ...guardians,
    ...formerGuardians,
    ...team,
  ];
  const messages = groupsOf(links, ({ accountId }) => accountId).flatMap((theirs) => {
    const reader = {
      accountId: theirs[0].accountId,
      childIds: theirs.flatMap(({ childId }) => childId ?? []),
      nannyId: theirs.find(({ nannyId }) => nannyId)?.nannyId,
    };
    const news = changes.flatMap((change) => newsFor(reader, change, names));
    return messageFor(reader, news, formerGuardians.length > 0 ? [] : reader.childIds);
  });
  await notify(scope, messages);
}

import { eq } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/care/daily-log/endpoints.ts';
import { isNapTooLong, mealAt, mealMoved, requiredDetails } from '#contract/features/care/daily-log/rules.ts';
import { only } from '#server/platform/db/sql.ts';
import { publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { napOutOfOrder, napTooLong } from './messages.ts';
import { presentEntry } from './queries.ts';
import { idTaken, readPastInstant, type Author } from './recording.ts';
import { logEntries } from './tables.ts';

type NewEntry = Input<typeof api.addEntry>;

function timesOf(scope: Scope, given: Pick<NewEntry, 'kind' | 'at' | 'endedAt'>) {
  const at = readPastInstant(scope, given.at, 'at');
  const endedAt =
    given.kind === 'nap' && given.endedAt ? readPastInstant(scope, given.endedAt, 'endedAt') : null;
  if (endedAt && endedAt < at) throw napOutOfOrder();
  if (isNapTooLong({ at: given.at, endedAt: endedAt?.toISOString() ?? null })) throw napTooLong();
  return { at, endedAt, date: dayAt(at, scope.center.timeZone) };
}

/** What an entry says, without the details that belong to other kinds. */
function contentOf(scope: Scope, given: Omit<NewEntry, 'id' | 'childId'>) {
  const { kind, note, celsius } = given;
  const missing = requiredDetails[kind].filter((name) => !given[name]);
  if (missing.length > 0) throw invalid(Object.fromEntries(missing.map((name) => [name, requiredField])));

  const times = timesOf(scope, given);
  const details = {
    meal: { meal: given.meal ?? mealAt(timeAt(times.at, scope.center.timeZone)), eaten: given.eaten },
    bottle: { millilitres: given.millilitres },
    nap: {},
    nappy: { nappy: given.nappy },
    temperature: { celsius: celsius && Math.round(celsius * 10) / 10 },
    mood: { mood: given.mood },
    note: {},
  };
  return { kind, note, ...times, ...details[kind] };
}

async function holdEntry({ tx }: Scope, id: string) {
  return found((await tx.select().from(logEntries).where(eq(logEntries.id, id)).for('update'))[0]);
}

export async function addEntry(author: Author, given: NewEntry) {
  const [added] = await author.tx
    .insert(logEntries)
    .values({
      id: given.id,
      childId: given.childId,
      authorName: author.actor.name,
      ...contentOf(author, given),
    })
    .onConflictDoNothing()
    .returning();
  if (added) await publishToStaffAndFamily(author, 'log', added.childId);
  const entry = added ?? (await holdEntry(author, given.id));
  if (entry.childId !== given.childId) throw idTaken();
  return entry;
}

export async function changeEntry(scope: Scope, { id, ...changes }: Input<typeof api.changeEntry>) {
  const entry = await holdEntry(scope, id);
  const { kind, childId } = found(entry.removedAt ? undefined : entry);
  const { timeZone } = scope.center;
  const before = presentEntry(entry);
  const meal = mealMoved(entry.meal, timeAt(entry.at, timeZone), timeAt(changes.at ?? entry.at, timeZone));
  const stated = Object.entries({ ...before, meal }).filter(([, value]) => value !== null);
  const changed = contentOf(scope, { ...Object.fromEntries(stated), kind, at: before.at, ...changes });
  await publishToStaffAndFamily(scope, 'log', childId);
  return only(await scope.tx.update(logEntries).set(changed).where(eq(logEntries.id, id)).returning());
}

export async function removeEntry(scope: Scope, id: string): Promise<void> {
  const { childId, removedAt } = await holdEntry(scope, id);
  if (removedAt) return;
  await scope.tx.update(logEntries).set({ removedAt: scope.now, note: null }).where(eq(logEntries.id, id));
  await publishToStaffAndFamily(scope, 'log', childId);
}

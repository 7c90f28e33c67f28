import { findReopening } from '#server/features/planning/closures/reopening.ts';
import { spansText } from '#contract/hours.ts';
import { spanOf } from '#server/features/planning/assignments/booked.ts';
import { publishToAccounts } from '#server/platform/live/changes.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import { notify } from '#server/features/identity/index.ts';
import { formatIn } from '#contract/format.ts';
import { eq } from 'drizzle-orm';
import { children } from '#server/features/people/children/tables.ts';
import { bookingsPath } from '#contract/features/planning/bookings/rules.ts';
import { bookingTitles } from './messages.ts';
import { adminAccounts, guardiansOf } from '#server/features/people/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Language } from '#contract/language.ts';
import { type BookingRow, bookings } from './tables.ts';

/** Tells the guardian who asked, or the admins, of a booking's status. */
export async function tellOf(
  scope: Scope,
  booking: BookingRow,
  whom: 'parent' | 'admins' | 'nobody',
): Promise<void> {
  const { tx } = scope;
  const { childId, parentId, date, status } = booking;
  const [asker] = parentId ? await tx.select().from(parents).where(eq(parents.id, parentId)) : [];
  const own = (await guardiansOf(scope, [childId], 'with authority')).filter(
    ({ accountId }) => accountId === asker?.accountId,
  );
  const admins = await adminAccounts(scope);
  await publishToAccounts(
    scope,
    'bookings',
    [...own, ...admins].map(({ accountId }) => accountId),
  );

  const { name } = only(
    await tx.select({ name: children.name }).from(children).where(eq(children.id, childId)),
  );
  const bodyIn = (language: Language) =>
    `${name}, ${formatIn(language).day(date)}, ${spansText([spanOf(booking)])}`;
  const isSilent = whom === 'admins' && (await findReopening(scope)) !== null;
  await notify(
    scope,
    { parent: own, admins, nobody: [] }[whom].map(({ accountId }) => ({
      accountId,
      type: 'activity',
      title: bookingTitles[status],
      body: { fr: bodyIn('fr'), en: bodyIn('en') },
      link: bookingsPath,
      tags: [name],
      isSilent,
      // The planning mails an accepted day itself.
      email: whom === 'parent' && status !== 'accepted' ? {} : undefined,
    })),
  );
}

export async function changeBooking(
  scope: Scope,
  { id }: { id: string },
  changes: Partial<BookingRow>,
  whom: Parameters<typeof tellOf>[2],
): Promise<BookingRow> {
  const changed = only(
    await scope.tx
      .update(bookings)
      .set({ offeredUntil: null, ...changes })
      .where(eq(bookings.id, id))
      .returning(),
  );
  await tellOf(scope, changed, whom);
  return changed;
}

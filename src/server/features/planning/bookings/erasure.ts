import { and, eq, ne, or } from 'drizzle-orm';
import type { Eraser } from '#server/platform/erasure.ts';
import { bookings } from './tables.ts';

/** Accepted bookings stay: they price the months. */
export const eraseFromBookings: Eraser = async ({ tx }, { id }) => {
  await tx
    .delete(bookings)
    .where(and(ne(bookings.status, 'accepted'), or(eq(bookings.childId, id), eq(bookings.parentId, id))));
};

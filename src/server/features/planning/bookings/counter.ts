import type { Wanted } from './room.ts';
import type { Span } from '#contract/hours.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Day } from '#contract/days.ts';
import type { Cents } from '#contract/money.ts';
import type { BookingRow } from './tables.ts';

export type BookingWish = Wanted & Pick<BookingRow, 'parentId'>;

/** What bookings need of the domains that come after the planning. */
export interface Counter {
  /** What the hours add to the month, or null if the guardian pays none of it. It refuses hours that cannot be billed. */
  quote: (scope: Scope, wish: BookingWish) => Promise<{ price: Cents | null; isShared: boolean }>;
  /** What the child's contracts reserve on a day. */
  reservedOn: (scope: Scope, childId: string, date: Day) => Promise<Span[]>;
  /** Gives the function that counts the adults whom some children need on a day. */
  adultCounter: (scope: Scope) => Promise<(date: Day, childIds: string[]) => number>;
}

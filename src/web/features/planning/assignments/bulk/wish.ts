import { isDay } from '#contract/days.ts';
import type { BulkOutcome } from '#contract/features/planning/assignments/endpoints.ts';
import { bulkLimits } from '#contract/features/planning/assignments/rules.ts';
import type { Span } from '#contract/hours.ts';
import { api, nobody } from '../api.ts';

export const modes = ['range', 'copy', 'remove'] as const;
export type Mode = (typeof modes)[number];

/** The bulk form's values. Each mode reads its own part, so changing mode loses nothing. */
export interface Wish {
  mode: Mode;
  childIds: string[];
  nannyId: string;
  start: string;
  end: string;
  weekdays: number[];
  hours: Span[];
  from: string;
  to: string;
  weeks: string;
}

interface BulkCalls {
  isComplete: boolean;
  preview: () => Promise<BulkOutcome>;
  apply: () => Promise<BulkOutcome>;
}

export function callsFor({ mode, childIds, start, end, from, to, ...wish }: Wish): BulkCalls {
  const nannyId = wish.nannyId === nobody ? undefined : wish.nannyId || undefined;
  if (mode === 'copy') {
    const copy = { from, to, nannyId, weeks: Number(wish.weeks) };
    return {
      isComplete: isDay(from) && isDay(to) && copy.weeks >= 1,
      preview: () => api.call('GET /api/assignments/copy-week/preview', copy),
      apply: () => api.call('POST /api/assignments/copy-week', copy),
    };
  }
  const range = { start, end, childIds, nannyId, weekdays: wish.weekdays };
  const hours = wish.hours.length > 0 ? wish.hours : null;
  const plan = { ...range, nannyId: wish.nannyId === nobody ? '' : nannyId };
  return {
    isComplete:
      isDay(start) &&
      isDay(end) &&
      childIds.length > 0 &&
      childIds.length <= bulkLimits.children &&
      range.weekdays.length > 0 &&
      wish.hours.every((span) => span.start && span.end),
    preview: () =>
      mode === 'range'
        ? api.call('GET /api/assignments/range/preview', { ...plan, hours: JSON.stringify(hours) })
        : api.call('GET /api/assignments/remove/preview', range),
    apply: () =>
      mode === 'range'
        ? api.call('POST /api/assignments/range', { ...plan, hours })
        : api.call('POST /api/assignments/remove', range),
  };
}

import type { Day } from '#contract/days.ts';

export const dayPath = (childId: string, date?: Day) => `/parent/child/${childId}/day${date ? `?date=${date}` : ''}`;

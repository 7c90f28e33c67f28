import { useQuery } from '@tanstack/react-query';
import type { Day } from '#contract/days.ts';
import type * as closures from '#contract/features/planning/closures/endpoints.ts';
import { client } from './api.ts';
import { useLanguage } from './language.ts';

const api = client<typeof closures>();

/** Gives the function that names why the centre is closed on a day of the range, if it is. */
export function useClosedDays(range: { start: Day; end: Day }): (day: Day) => string | undefined {
  const language = useLanguage();
  const { data } = useQuery(api.query('GET /api/closures/days', range));
  return (day) => data?.find(({ date }) => date === day)?.name[language];
}

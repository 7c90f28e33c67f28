import { follows } from '#web/lib/live.ts';
import { client } from '#web/lib/api.ts';
import type { Day } from '#contract/days.ts';
import type * as rota from '#contract/features/care/rota/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';

export const api = client<typeof rota & Pick<typeof nannies, 'listNannies' | 'getNanny' | 'updateNanny'>>();

export const publishedQuery = (week: Day) => ({
  ...api.query('GET /api/rota', { week }),
  meta: follows('rota'),
});

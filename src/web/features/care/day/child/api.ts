import type * as childDay from '#contract/features/care/day/child-endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof childDay>();

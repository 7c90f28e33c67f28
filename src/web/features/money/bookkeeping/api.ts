import type * as bookkeeping from '#contract/features/money/bookkeeping/endpoints.ts';
import type * as certificates from '#contract/features/money/certificates/endpoints.ts';
import type * as cotisations from '#contract/features/money/cotisations/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof bookkeeping & typeof certificates & typeof cotisations>();

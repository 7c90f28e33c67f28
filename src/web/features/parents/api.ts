import type * as archive from '#contract/features/archive/endpoints.ts';
import type * as billing from '#contract/features/billing/endpoints.ts';
import type * as centers from '#contract/features/centers/endpoints.ts';
import type * as parents from '#contract/features/parents/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof parents & typeof archive & typeof billing & typeof centers>();

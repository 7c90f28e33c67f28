import type * as billing from '#contract/features/money/billing/endpoints.ts';
import type * as archive from '#contract/features/office/archive/endpoints.ts';
import type * as centers from '#contract/features/office/settings/endpoints.ts';
import type * as parents from '#contract/features/people/parents/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof parents & typeof archive & typeof billing & typeof centers>();
export const giveAccount = ({ id }: { id: string }) => api.call('PUT /api/parent/{id}', { id, invite: true });

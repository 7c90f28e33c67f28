import type * as archive from '#contract/features/office/archive/endpoints.ts';
import type * as centers from '#contract/features/office/settings/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof nannies & typeof archive & typeof centers>();
export const giveAccount = ({ id }: { id: string }) =>
  api.call('PUT /api/nannies/{id}', { id, invite: true });

import { client } from '#web/lib/api.ts';
import { addressInCenter } from '#web/lib/center.ts';
import type * as memberships from '#contract/features/identity/memberships/endpoints.ts';
import type * as centers from '#contract/features/office/centers/endpoints.ts';

export const api = client<typeof memberships & typeof centers>();

/** A full page load, so that nothing of this centre stays in memory. New tabs then open the other one too. */
export async function switchTo(id: string, page = '/dashboard'): Promise<void> {
  await api.call('POST /api/user/centers/{id}/enter', { id });
  location.assign(addressInCenter(id, page));
}

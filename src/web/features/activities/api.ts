import type * as activities from '#contract/features/activities/endpoints.ts';
import type * as nannies from '#contract/features/nannies/endpoints.ts';
import { ApiError, client } from '#web/lib/api.ts';

export const api = client<typeof activities & typeof nannies>();

/** A guardian without authority. Trying again would change nothing. */
export function isRefused(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status === 403;
}

import type * as notifications from '#contract/features/identity/notifications/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof notifications>();

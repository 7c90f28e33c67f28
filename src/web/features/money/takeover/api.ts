import type * as takeover from '#contract/features/money/takeover/endpoints.ts';
import type * as settings from '#contract/features/office/settings/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof takeover & typeof settings>();

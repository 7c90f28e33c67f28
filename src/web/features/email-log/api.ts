import type * as emailLog from '#contract/features/email-log/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof emailLog>();

import type * as emailLog from '#contract/features/office/email-log/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof emailLog>();

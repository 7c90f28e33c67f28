import type * as erasure from '#contract/features/office/erasure/endpoints.ts';
import type * as exports from '#contract/features/office/export/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof erasure & typeof exports>();

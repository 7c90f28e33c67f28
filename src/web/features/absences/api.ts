import type * as absences from '#contract/features/absences/endpoints.ts';
import type * as children from '#contract/features/children/endpoints.ts';
import type * as contracts from '#contract/features/contracts/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof absences & typeof children & typeof contracts>();

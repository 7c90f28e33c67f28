import type * as absences from '#contract/features/planning/absences/endpoints.ts';
import type * as children from '#contract/features/people/children/endpoints.ts';
import type * as contracts from '#contract/features/money/contracts/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof absences & typeof children & typeof contracts>();

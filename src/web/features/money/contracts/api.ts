import type * as children from '#contract/features/people/children/endpoints.ts';
import type * as contracts from '#contract/features/money/contracts/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof children & typeof contracts & typeof nannies>();

/** A contract whose price the user may know. */
export type PricedContract = contracts.Contract & { billing: contracts.Billing };

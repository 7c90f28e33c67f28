import type * as contracts from '#contract/features/money/contracts/endpoints.ts';
import type * as fees from '#contract/features/money/fees/endpoints.ts';
import type * as children from '#contract/features/people/children/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof children & typeof contracts & typeof fees>();

export interface FeeDialogProps {
  fee: fees.Fee;
  onClose: () => void;
}

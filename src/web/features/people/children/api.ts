import type * as archive from '#contract/features/office/archive/endpoints.ts';
import type * as consent from '#contract/features/people/children/consent-endpoints.ts';
import type * as children from '#contract/features/people/children/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import type * as parents from '#contract/features/people/parents/endpoints.ts';
import type * as prescriptions from '#contract/features/people/prescriptions/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<
  typeof archive & typeof children & typeof consent & typeof nannies & typeof parents & typeof prescriptions
>();

export interface ChildDialogProps {
  child: children.Child;
  onClose: () => void;
}

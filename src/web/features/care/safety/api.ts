import type * as safety from '#contract/features/care/safety/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof safety>();

export interface SheetDialogProps {
  sheet: safety.SafetySheet;
  onClose: () => void;
}

export const readSheet = (id: string) => api.call('GET /api/children/{id}/safety', { id });

/** The guardians whom a contact or an authorisation can come from. */
export function signersOf({ guardians }: safety.SafetySheet) {
  return guardians.filter(({ authority, suspended }) => authority && !suspended);
}

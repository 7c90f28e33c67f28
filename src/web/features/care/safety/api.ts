import type * as safety from '#contract/features/care/safety/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { toast } from '#web/ui/toasts.tsx';

export const api = client<typeof safety>();

export interface SheetDialogProps {
  sheet: safety.SafetySheet;
  onClose: () => void;
}

export const readSheet = (id: string) => api.call('GET /api/children/{id}/safety', { id });

/** The end of every dialog: the page is up to date before it shows again. */
export async function finish(onClose: () => void, message: string): Promise<void> {
  await refresh();
  onClose();
  toast(message);
}

/** The guardians whom a contact or an authorisation can come from. */
export function signersOf({ guardians }: safety.SafetySheet) {
  return guardians.filter(({ authority, suspended }) => authority && !suspended);
}

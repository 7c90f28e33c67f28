import { useQuery } from '@tanstack/react-query';
import type * as safety from '#contract/features/care/safety/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { follows } from '#web/lib/live.ts';

export const api = client<typeof safety>();

export interface SheetDialogProps {
  sheet: safety.SafetySheet;
  onClose: () => void;
}

export const readSheet = (id: string) => api.call('GET /api/children/{id}/safety', { id });

export const useSheet = (id: string) =>
  useQuery({ ...api.query('GET /api/children/{id}/safety', { id }), staleTime: 0, meta: follows('safety') });

/** The guardians whom a contact or an authorisation can come from. */
export function signersOf({ guardians }: safety.SafetySheet) {
  return guardians.filter(({ authority, suspended }) => authority && !suspended);
}

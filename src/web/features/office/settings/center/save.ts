import type { Payload } from '#contract/endpoint.ts';
import type { CenterSettings, updateSettings } from '#contract/features/office/settings/endpoints.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';

export interface SettingsDialogProps {
  settings: CenterSettings;
  onClose: () => void;
}

export const readSettings = () => api.call('GET /api/centers/settings');

export async function saveSettings(changes: Payload<typeof updateSettings>, confirmation?: string) {
  await api.call('PUT /api/centers/settings', changes);

  if (confirmation) toast(confirmation);
}

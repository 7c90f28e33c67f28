import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface RemovalProps {
  activity: Activity;
  onRemoved: () => void;
  onClose: () => void;
}

export function RemovalDialog({ activity, onRemoved, onClose }: RemovalProps) {
  const { removal } = useText();
  const ui = useUiText();
  const format = useFormat();
  const { today } = useMe();
  const { id, date, startTime, endTime, name, comment, nannyIds, nannies } = activity;
  const canComeBack = date >= today && !nannies.some(({ archived }) => archived);

  async function addAgain(): Promise<void> {
    await api.call('POST /api/schedules', { date, startTime, endTime, name, comment, nannyIds });
  }

  async function remove() {
    await api.call('DELETE /api/schedules/{id}', { id });
    onRemoved();
    return () => toast(removal.done, { undo: canComeBack ? addAgain : undefined });
  }

  return (
    <ConfirmDialog
      title={removal.title}
      submitLabel={ui.delete}
      isDangerous
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{removal.text(name, format.day(date))}</p>
    </ConfirmDialog>
  );
}

import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface RemovalDialogProps {
  assignment: Assignment;
  /** Runs before the screen is refreshed, for a page that must leave. */
  onRemoved?: () => void;
  onClose: () => void;
}

export function RemovalDialog({ assignment, onRemoved, onClose }: RemovalDialogProps) {
  const text = useText();
  const ui = useUiText();
  const format = useFormat();
  const { id, date, child, nanny, hours, departed } = assignment;

  async function undo(): Promise<void> {
    await api.call('POST /api/assignments', {
      date,
      childId: child.id,
      nannyId: nanny?.id,
      hours,
      restores: id,
    });
  }

  async function remove() {
    await api.call('DELETE /api/assignments/{id}', { id });
    onRemoved?.();
    return () => toast(text.removal.done, { undo: departed ? undefined : undo });
  }

  return (
    <ConfirmDialog
      title={text.removal.title}
      submitLabel={ui.delete}
      isDangerous
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{text.removal.text(child.name, format.day(date))}</p>
      {departed && <p className="text-quiet">{text.removal.isFinal}</p>}
    </ConfirmDialog>
  );
}

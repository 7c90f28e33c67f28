import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Day } from '#contract/days.ts';
import type { Assignment } from '#contract/features/assignments/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { refresh } from '#web/lib/queries.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { AssignmentDialog } from './assignment-dialog.tsx';
import { useText } from './messages/index.ts';

interface DayDialogProps {
  day: Day;
  assignments: Assignment[];
  onAdd?: () => void;
  onClose: () => void;
}

export function DayDialog({ day, assignments, onAdd, onClose }: DayDialogProps) {
  const [text, ui, format] = [useText(), useUiText(), useFormat()];
  const [edited, setEdited] = useState<Assignment>();
  const [removed, setRemoved] = useState<Assignment>();

  async function remove({ id }: Assignment): Promise<void> {
    await api.call('DELETE /api/assignments/{id}', { id });
    await refresh();
    toast(text.removal.done);
  }

  const footer = onAdd && (
    <Button variant="primary" icon={Plus} onClick={onAdd}>
      {text.plan}
    </Button>
  );

  return (
    <Dialog
      title={capitalise(format.day(day))}
      subtitle={capitalise(text.childCount(assignments.length))}
      width="narrow"
      footer={footer}
      onClose={onClose}
    >
      {assignments.length === 0 && <p className="text-quiet">{text.emptyDay}</p>}
      <ul className="-mr-3 divide-y empty:hidden">
        {assignments.map((assignment) => (
          <li key={assignment.id} className="flex items-center py-2">
            <Avatar {...assignment.child} />
            <div className="ml-3 min-w-0 grow">
              <p className="font-semibold">{assignment.child.name}</p>
              <p className="text-sm text-quiet">{text.withNanny(assignment.nanny.name)}</p>
            </div>
            {!assignment.locked && (
              <>
                <IconButton
                  icon={Pencil}
                  label={text.editOf(assignment.child.name)}
                  onClick={() => setEdited(assignment)}
                />
                <IconButton
                  icon={Trash2}
                  label={text.removeOf(assignment.child.name)}
                  onClick={() => setRemoved(assignment)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {edited && <AssignmentDialog date={edited.date} edited={edited} onClose={() => setEdited(undefined)} />}
      {removed && (
        <ConfirmDialog
          title={text.removal.title}
          submitLabel={ui.delete}
          isDangerous
          onConfirm={() => remove(removed)}
          onClose={() => setRemoved(undefined)}
        >
          <p>{text.removal.text(removed.child.name, format.day(removed.date))}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

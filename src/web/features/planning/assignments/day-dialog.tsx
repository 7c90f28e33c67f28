import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Day } from '#contract/days.ts';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useHoursText } from './api.ts';
import AssignmentDialog from './assignment-dialog.tsx';
import { useText } from './messages/index.ts';
import { RemovalDialog } from './removal-dialog.tsx';

interface DayDialogProps {
  day: Day;
  /** Why the centre is closed, if it is. */
  closure?: string;
  assignments: Assignment[];
  onAdd?: () => void;
  onClose: () => void;
}

export default function DayDialog({ day, closure, assignments, onAdd, onClose }: DayDialogProps) {
  const text = useText();
  const format = useFormat();
  const [edited, setEdited] = useState<Assignment>();
  const [removed, setRemoved] = useState<Assignment>();

  const hoursOf = useHoursText();
  const footer = onAdd && (
    <Button variant="primary" icon={Plus} onClick={onAdd}>
      {text.plan}
    </Button>
  );

  return (
    <Dialog
      title={capitalise(format.day(day))}
      subtitle={
        assignments.length > 0 && !closure
          ? text.childCount(assignments.filter(({ absent }) => !absent).length)
          : undefined
      }
      width="narrow"
      footer={footer}
      onClose={onClose}
    >
      {closure && (
        <div className="mb-2">
          <Notice>{text.closedThatDay(closure)}</Notice>
        </div>
      )}
      {assignments.length === 0 && !closure && <p className="text-quiet">{text.emptyDay}</p>}
      <ul className="-mr-3 divide-y empty:hidden">
        {assignments.map((assignment) => (
          <li key={assignment.id} className="flex items-center py-2">
            <Avatar {...assignment.child} />
            <div className="ml-3 min-w-0 grow">
              <p className="font-semibold">{assignment.child.name}</p>
              <p className="text-sm text-quiet">
                {[hoursOf(assignment), assignment.nanny && text.withNanny(assignment.nanny.name)]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
              {assignment.absent && <Badge tone="warn">{text.absent}</Badge>}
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
      {removed && <RemovalDialog assignment={removed} onClose={() => setRemoved(undefined)} />}
    </Dialog>
  );
}

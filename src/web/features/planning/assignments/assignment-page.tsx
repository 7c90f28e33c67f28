import { useQuery } from '@tanstack/react-query';
import { CalendarDays, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { monthOf } from '#contract/days.ts';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Page } from '#web/ui/page.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import AssignmentDialog from './assignment-dialog.tsx';
import { AssignmentFacts } from './assignment-facts.tsx';
import { Found } from './found.tsx';
import { useText } from './messages/index.ts';
import { RemovalDialog } from './removal-dialog.tsx';

function AssignmentCard({ assignment, backTo }: { assignment: Assignment; backTo: string }) {
  const text = useText();
  const ui = useUiText();
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const { child, date, locked, departed } = assignment;
  const close = () => setDialog(undefined);
  return (
    <div className="card flex max-w-2xl flex-col gap-5 p-4 sm:p-6">
      <AssignmentFacts assignment={assignment} />
      <div className="flex flex-wrap gap-2 border-t pt-4 empty:hidden max-sm:*:grow">
        {!locked && (
          <Button variant="primary" icon={Pencil} onClick={() => setDialog('edit')}>
            {ui.edit}
          </Button>
        )}
        {!departed && (
          <ButtonLink icon={CalendarDays} to={`/parent/child/${child.id}/schedule?month=${monthOf(date)}`}>
            {text.seePlanning}
          </ButtonLink>
        )}
        {!locked && (
          <Button
            variant="dangerQuiet"
            icon={Trash2}
            className="sm:ml-auto"
            onClick={() => setDialog('remove')}
          >
            {ui.delete}
          </Button>
        )}
      </div>
      {dialog === 'edit' && <AssignmentDialog date={date} edited={assignment} onClose={close} />}
      {dialog === 'remove' && (
        <RemovalDialog
          assignment={assignment}
          onRemoved={() => void navigate(backTo, { replace: true })}
          onClose={close}
        />
      )}
    </div>
  );
}

export default function AssignmentPage() {
  const text = useText();
  const { id = '' } = useParams();
  const query = useQuery(api.query('GET /api/assignments/{id}', { id }));
  const backTo = query.data ? `/dashboard?month=${monthOf(query.data.date)}` : '/dashboard';
  return (
    <Page title={text.detail.title} backTo={backTo}>
      <Found query={query} missing={text.detail.missing} skeleton={<Skeleton className="h-72 max-w-2xl" />}>
        {(assignment) => <AssignmentCard assignment={assignment} backTo={backTo} />}
      </Found>
    </Page>
  );
}

import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { Pencil } from 'lucide-react';
import type { LeaveCounter, LeaveRequest } from '#contract/features/money/leave/endpoints.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Badge, type Tone } from '#web/ui/badge.tsx';
import { AnswerButtons, RequestRow } from '#web/features/planning/shared/requests.tsx';
import { AllowanceDialog } from './dialogs.tsx';
import { useText } from './messages/index.ts';
const statusTones: Record<LeaveRequest['status'], Tone> = {
  requested: 'info',
  accepted: 'good',
  declined: 'bad',
  cancelled: 'neutral',
};

export function LeaveRow({ request }: { request: LeaveRequest }) {
  const text = useText();
  const format = useFormat();
  const { managesPlanning } = useMe();
  const [isAsked, setAsked] = useState(false);
  const { id, firstDay, lastDay, status, days, deducted } = request;
  const when =
    firstDay === lastDay ? format.day(firstDay) : `${format.day(firstDay)} – ${format.day(lastDay)}`;
  const isToAnswer = managesPlanning && status === 'requested';
  const badges = (
    <>
      {!isToAnswer && <Badge tone={statusTones[status]}>{text.statuses[status]}</Badge>}
      {(status === 'requested' || status === 'accepted') && <Badge>{text.outcome(days, deducted)}</Badge>}
    </>
  );
  return (
    <RequestRow
      child={{ id: request.childId, name: request.childName }}
      facts={[text.askedOn(request.parentName, format.date(request.askedOn))]}
      {...{ when, badges }}
    >
      {isToAnswer && (
        <AnswerButtons
          onAccept={() => api.call('POST /api/leave/{id}/accept', { id })}
          onDecline={() => api.call('POST /api/leave/{id}/decline', { id })}
        />
      )}
      {!isToAnswer && request.canCancel && <Button onClick={() => setAsked(true)}>{text.cancel}</Button>}
      {isAsked && (
        <ConfirmDialog
          title={text.cancelQuestion}
          subtitle={capitalise(when)}
          submitLabel={text.confirmCancel}
          cancelLabel={text.keep}
          isDangerous
          onClose={() => setAsked(false)}
          onConfirm={() => api.call('POST /api/leave/{id}/cancel', { id })}
        >
          <p>{text.cancelHint}</p>
        </ConfirmDialog>
      )}
    </RequestRow>
  );
}

export function CounterRow({ counter }: { counter: LeaveCounter }) {
  const text = useText();
  const format = useFormat();
  const { managesPlanning } = useMe();
  const [isEditing, setEditing] = useState(false);
  const { childId, childName, firstDay, lastDay, left, allowed, asked } = counter;
  return (
    <li className="flex items-center gap-3 py-2">
      <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-4">
        <div>
          <PersonLink kind="child" id={childId} name={childName} />
          <p className="text-sm text-quiet">
            {format.date(firstDay)} – {format.date(lastDay)}
          </p>
        </div>
        <div className="sm:text-right">
          <p className="font-semibold tabular-nums">{text.left(left, allowed)}</p>
          {asked > 0 && <p className="text-sm text-quiet">{text.pending(asked)}</p>}
        </div>
      </div>
      {managesPlanning && (
        <IconButton icon={Pencil} label={text.editCounter(childName)} onClick={() => setEditing(true)} />
      )}
      {isEditing && <AllowanceDialog counter={counter} onClose={() => setEditing(false)} />}
    </li>
  );
}

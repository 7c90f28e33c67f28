import { useQuery } from '@tanstack/react-query';
import { CalendarX, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Day } from '#contract/days.ts';
import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { ApiError } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import ActivityForm from './activity-form.tsx';
import { api } from './api.ts';
import { lookOf } from './look.ts';
import { useText } from './messages/index.ts';
import { RemovalDialog } from './removal-dialog.tsx';
import { timesOf } from './week.ts';

function Facts({ activity }: { activity: Activity }) {
  const text = useText();
  const format = useFormat();
  const { date, comment, nannies } = activity;
  const { emoji, color } = lookOf(activity.name);
  return (
    <>
      <div className={classes('flex items-center gap-4 rounded-2xl p-4', color)}>
        <span
          aria-hidden
          className="grid size-14 shrink-0 place-items-center rounded-full bg-surface/70 text-3xl"
        >
          {emoji}
        </span>
        <div className="min-w-0">
          <p className="font-medium">{capitalise(`${format.weekday(date)} ${format.longDate(date)}`)}</p>
          <p className="text-xl font-bold tabular-nums">{timesOf(activity)}</p>
        </div>
      </div>
      <dl className="flex flex-col gap-2">
        {comment && (
          <>
            <dt className="text-sm text-quiet">{text.fields.comment}</dt>
            <dd className="-mt-1 mb-2 whitespace-pre-line">{comment}</dd>
          </>
        )}
        <dt className="text-sm text-quiet">{text.fields.nannies}</dt>
        {nannies.map(({ id, name, archived }) => (
          <dd key={id} className="flex items-center gap-3 font-semibold">
            <Avatar id={id} name={name} size="small" />
            <span className="min-w-0">{archived ? text.departed(name) : name}</span>
          </dd>
        ))}
      </dl>
    </>
  );
}

interface DetailProps {
  /** Given the day that the activity is on after a change. */
  onSaved?: (day: Day) => void;
  onClose: () => void;
}

export function DetailDialog({ activity, onSaved, onClose }: DetailProps & { activity: Activity }) {
  const ui = useUiText();
  const [step, setStep] = useState<'edit' | 'remove'>();
  const back = () => setStep(undefined);

  function finish(day: Day): void {
    onClose();
    onSaved?.(day);
  }

  const footer = activity.editable && (
    <>
      <Button variant="dangerQuiet" icon={Trash2} onClick={() => setStep('remove')}>
        {ui.delete}
      </Button>
      <Button variant="primary" icon={Pencil} onClick={() => setStep('edit')}>
        {ui.edit}
      </Button>
    </>
  );

  return (
    <Dialog title={activity.name} width="narrow" footer={footer} onClose={onClose}>
      <Facts activity={activity} />
      {step === 'edit' && (
        <ActivityForm date={activity.date} edited={activity} onSaved={finish} onClose={back} />
      )}
      {step === 'remove' && <RemovalDialog activity={activity} onRemoved={onClose} onClose={back} />}
    </Dialog>
  );
}

/** For a link to an activity that has since been moved to another week, or deleted. */
export function UnlistedDetailDialog({ id, ...detail }: DetailProps & { id: string }) {
  const text = useText();
  const query = useQuery(api.query('GET /api/schedules/{id}', { id }));
  const isMissing = query.error instanceof ApiError && [400, 404].includes(query.error.status);
  if (query.data && !isMissing) return <DetailDialog activity={query.data} {...detail} />;
  return (
    <Dialog title={text.detail.title} width="narrow" onClose={detail.onClose}>
      {isMissing ? (
        <EmptyState icon={CalendarX} title={text.detail.missing} />
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </Dialog>
  );
}

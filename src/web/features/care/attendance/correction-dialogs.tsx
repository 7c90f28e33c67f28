import { instantAt } from '#contract/clock-time.ts';
import type { Day } from '#contract/days.ts';
import { changedSince } from '#contract/edits.ts';
import type { AttendanceEvent } from '#contract/features/care/attendance/endpoints.ts';
import { eventTypes, keepsOrder, type EventType } from '#contract/features/care/attendance/rules.ts';
import { limits } from '#contract/limits.ts';
import { CloseMatch, useCollectorCheck } from '#web/features/care/shared/close-match.tsx';
import { editConflict } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useTime } from '#web/lib/use-time.ts';
import { Button } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';
import { departureAfter, type Child } from './roster.ts';
import { useActions } from './use-actions.ts';
import { useTimeField } from './use-time-field.ts';

export interface CorrectionProps {
  child: Child;
  onClose: () => void;
}

export function DeleteButton({ onClick, onClose }: { onClick: () => void; onClose: () => void }) {
  const ui = useUiText();
  function remove(): void {
    onClick();
    onClose();
  }
  return (
    <Button variant="dangerQuiet" onClick={remove}>
      {ui.delete}
    </Button>
  );
}

export function EventDialog({ child, event, onClose }: CorrectionProps & { event: AttendanceEvent }) {
  const text = useText();
  const time = useTime();
  const actions = useActions();
  const readTime = useTimeField(event.date);
  const standing = child.events.filter(({ cancelled }) => !cancelled);
  const current = standing.find(({ id }) => id === event.id) ?? event;
  const checkCollector = useCollectorCheck({ isPast: true });
  const { barred } = child.sheet;
  // Null for a nanny who is the child's guardian: she is not told who collected, so she cannot correct it.
  const namesCollector = event.type === 'departure' && barred !== null;
  const departure = departureAfter(child, current);
  const form = useEditForm({
    refreshes: false,
    record: event,
    read: async () => current,
    valuesOf: ({ at, collectedBy }) => ({ time: time(at), name: collectedBy ?? '', isConfirmed: false }),
    check(values, initial) {
      const at = readTime(values.time, current.at);
      return {
        time: at ? !keepsOrder(standing, current, at) && text.visitOrder : text.notYet,
        ...(values.name !== initial.name && checkCollector(barred, values.name, values.isConfirmed)),
      };
    },
    async submit(_values, edit) {
      const { was, ...changes } = edit.changes((values) => ({
        at: readTime(values.time, current.at),
        collectedBy: values.name.trim() || null,
      }));
      if (changedSince(was, current).length > 0) throw editConflict();
      if (Object.keys(changes).length > 0) actions.correct(child, current, changes);
      onClose();
    },
  });
  const remove = <DeleteButton onClick={() => actions.withdraw(child, current)} onClose={onClose} />;
  return (
    <FormDialog
      form={form}
      title={text.events[event.type]}
      subtitle={child.name}
      width="narrow"
      extraAction={remove}
      onClose={onClose}
    >
      <TextField required type="time" label={text.time} hint={text.leavesTrace} {...form.field('time')} />
      {namesCollector && (
        <TextField optional label={text.collector} maxLength={limits.nameLength} {...form.field('name')} />
      )}
      {form.values.name !== form.initial.name && (
        <CloseMatch isPast barred={barred} collector={form.values.name} {...form.field('isConfirmed')} />
      )}
      {departure && <p className="text-sm text-quiet">{text.takesDeparture(time(departure.at))}</p>}
    </FormDialog>
  );
}

export function ForgottenDialog({ child, arrival, onClose }: CorrectionProps & { arrival: AttendanceEvent }) {
  const text = useText();
  const format = useFormat();
  const time = useTime();
  const actions = useActions();
  const readTime = useTimeField(arrival.date);
  const checkCollector = useCollectorCheck({ isPast: true });
  const form = useForm({
    refreshes: false,
    initial: { time: '', name: '', isConfirmed: false },
    check: (values) => ({
      time: (readTime(values.time, arrival.at) ?? '') < arrival.at && text.visitOrder,
      ...checkCollector(child.sheet.barred, values.name, values.isConfirmed),
    }),
    async submit(values) {
      actions.record(child, 'departure', { at: readTime(values.time, arrival.at), collectedBy: values.name });
      onClose();
    },
  });
  const remove = <DeleteButton onClick={() => actions.withdraw(child, arrival)} onClose={onClose} />;
  return (
    <FormDialog
      form={form}
      title={text.forgotten}
      subtitle={`${child.name} · ${format.day(arrival.date)}`}
      width="narrow"
      extraAction={remove}
      onClose={onClose}
    >
      <TextField
        required
        type="time"
        label={text.leftAt}
        hint={text.passed.arrival(time(arrival.at))}
        {...form.field('time')}
      />
      <TextField optional label={text.collector} maxLength={limits.nameLength} {...form.field('name')} />
      <CloseMatch
        isPast
        barred={child.sheet.barred}
        collector={form.values.name}
        {...form.field('isConfirmed')}
      />
    </FormDialog>
  );
}

export function VisitDialog({ child, date, onClose }: CorrectionProps & { date: Day }) {
  const text = useText();
  const format = useFormat();
  const actions = useActions();
  const { center } = useMe();
  const timesOf = (values: Record<EventType, string>) =>
    eventTypes.map((type) => instantAt(date, values[type], center.timeZone)?.toISOString() ?? '');
  const form = useForm({
    refreshes: false,
    initial: { arrival: '', departure: '' },
    check(values) {
      const [from = '', to = ''] = timesOf(values);
      const overlaps = child.stays.some(
        ({ arrival, departure }) => arrival.at < to && (!departure || from < departure.at),
      );
      return { departure: (!from || to <= from || overlaps) && text.visitOrder };
    },
    async submit(values) {
      const [from = '', to = ''] = timesOf(values);
      actions.addVisit(child, from, to);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={text.earlier.add}
      subtitle={`${child.name} · ${format.day(date)}`}
      width="narrow"
      onClose={onClose}
    >
      {eventTypes.map((type) => (
        <TextField key={type} required type="time" label={text.events[type]} {...form.field(type)} />
      ))}
    </FormDialog>
  );
}

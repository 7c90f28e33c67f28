import { instantAt } from '#contract/clock-time.ts';
import type { Day } from '#contract/days.ts';
import type { AttendanceEvent } from '#contract/features/attendance/endpoints.ts';
import { eventTypes, keepsOrder, type EventType } from '#contract/features/attendance/rules.ts';
import type { LogEntry } from '#contract/features/daily-log/endpoints.ts';
import { describeEntry, logWords } from '#contract/features/daily-log/wording.ts';
import { limits } from '#contract/limits.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useTime } from '#web/lib/use-time.ts';
import { Button } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';
import type { Child } from './roster.ts';
import { useActions } from './use-actions.ts';
import { useTimeField } from './use-time-field.ts';

interface Props {
  child: Child;
  onClose: () => void;
}

function Delete({ onClick, onClose }: { onClick: () => void; onClose: () => void }) {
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

export function EventDialog({ child, event, onClose }: Props & { event: AttendanceEvent }) {
  const [text, time, actions, readTime] = [useText(), useTime(), useActions(), useTimeField(event.date)];
  const standing = child.events.filter(({ cancelled }) => !cancelled);
  const current = standing.find(({ id }) => id === event.id) ?? event;
  const form = useForm({
    initial: { time: time(event.at) },
    check(values) {
      const at = readTime(values.time, event.at);
      return { time: at ? !keepsOrder(standing, current, at) && text.visitOrder : text.notYet };
    },
    async submit(values) {
      const at = readTime(values.time, event.at);
      if (at && at !== event.at) actions.correct(child, event, at);
      onClose();
    },
  });
  const remove = <Delete onClick={() => actions.correct(child, event, null)} onClose={onClose} />;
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
    </FormDialog>
  );
}

export function ForgottenDialog({ child, arrival, onClose }: Props & { arrival: AttendanceEvent }) {
  const [text, format, time, actions] = [useText(), useFormat(), useTime(), useActions()];
  const readTime = useTimeField(arrival.date);
  const form = useForm({
    initial: { time: '', name: '' },
    check: (values) => ({ time: (readTime(values.time, arrival.at) ?? '') < arrival.at && text.visitOrder }),
    async submit(values) {
      actions.record(child, 'departure', { at: readTime(values.time, arrival.at), collectedBy: values.name });
      onClose();
    },
  });
  const remove = <Delete onClick={() => actions.correct(child, arrival, null)} onClose={onClose} />;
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
    </FormDialog>
  );
}

export function VisitDialog({ child, date, onClose }: Props & { date: Day }) {
  const [text, format, actions, { center }] = [useText(), useFormat(), useActions(), useMe()];
  const timesOf = (values: Record<EventType, string>) =>
    eventTypes.map((type) => instantAt(date, values[type], center.timeZone)?.toISOString() ?? '');
  const form = useForm({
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

export function EntryDialog({ child, entry, onClose }: Props & { entry: LogEntry }) {
  const [text, time, actions, language] = [useText(), useTime(), useActions(), useLanguage()];
  const readTime = useTimeField(entry.date);
  const timesOf = (values: { time: string; end: string }) => ({
    at: readTime(values.time, entry.at),
    endedAt: values.end ? readTime(values.end, entry.endedAt ?? entry.at) : null,
  });
  const form = useForm({
    initial: { time: time(entry.at), end: entry.endedAt ? time(entry.endedAt) : '', note: entry.note ?? '' },
    check(values) {
      const { at, endedAt } = timesOf(values);
      const isReversed = Boolean(at && endedAt && endedAt < at);
      return {
        time: !at && text.notYet,
        end: endedAt === undefined ? text.notYet : isReversed && text.napOrder,
      };
    },
    async submit(values) {
      const { at = entry.at, endedAt = null } = timesOf(values);
      actions.change(child, entry, { at, endedAt, note: values.note.trim() || null });
      onClose();
    },
  });
  const remove = <Delete onClick={() => actions.remove(child, entry)} onClose={onClose} />;
  return (
    <FormDialog
      form={form}
      title={describeEntry(entry, language).title}
      subtitle={child.name}
      width="narrow"
      extraAction={remove}
      onClose={onClose}
    >
      <TextField required type="time" label={text.time} {...form.field('time')} />
      {entry.kind === 'nap' && <TextField optional type="time" label={text.wakes} {...form.field('end')} />}
      <TextArea
        label={logWords[language].kinds.note}
        hint={text.seenByFamily}
        required={entry.kind === 'note'}
        optional={entry.kind !== 'note'}
        maxLength={limits.commentLength}
        {...form.field('note')}
      />
    </FormDialog>
  );
}

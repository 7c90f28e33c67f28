import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { messageOf } from '#web/lib/api.ts';
import { isDay } from '#contract/days.ts';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { RadioChips, optionsOf } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Named } from '#contract/fields.ts';
import type { LeaveCounter } from '#contract/features/money/leave/endpoints.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { useText } from './messages/index.ts';
export function LeaveDialog({ wards, onClose }: { wards: Named[]; onClose: () => void }) {
  const text = useText();
  const { today } = useMe();
  const form = useForm({
    initial: { childId: wards[0]?.id ?? '', firstDay: '', lastDay: '' },
    async submit(values) {
      await api.call('POST /api/leave', values);
      toast(text.sent);
      return onClose;
    },
  });
  const { firstDay, lastDay } = form.values;
  const isComplete =
    isDay(firstDay) && isDay(lastDay) && today <= firstDay && firstDay <= lastDay && !form.busy;
  const { data, error } = useQuery({
    ...api.query('GET /api/leave/preview', form.values),
    enabled: isComplete,
    staleTime: 0,
  });
  return (
    <FormDialog title={text.ask} form={form} submitLabel={text.send} onClose={onClose}>
      {wards.length > 1 && (
        <RadioChips label={text.child} options={optionsOf(wards)} {...form.field('childId')} />
      )}
      <FieldRow>
        <TextField
          label={text.firstDay}
          type="date"
          required
          min={today}
          {...form.field('firstDay')}
          onChange={(day) => form.set({ firstDay: day, lastDay: lastDay < day ? day : lastDay })}
        />
        <TextField label={text.lastDay} type="date" required min={firstDay} {...form.field('lastDay')} />
      </FieldRow>
      {isComplete && error && !form.error && <Notice tone="warn">{messageOf(error)}</Notice>}
      {isComplete && data && !error && (
        <Notice tone={data.deducted === data.days ? 'good' : 'warn'}>
          <p className="font-semibold">{text.outcome(data.days, data.deducted)}</p>
          {data.late > 0 && <p>{text.late(data.late)}</p>}
          {data.beyond > 0 && <p>{text.beyond(data.beyond)}</p>}
        </Notice>
      )}
    </FormDialog>
  );
}

export function AllowanceDialog({ counter, onClose }: { counter: LeaveCounter; onClose: () => void }) {
  const text = useText();
  const form = useForm({
    initial: { days: counter.isOwnNumber ? String(counter.allowed) : '' },
    async submit({ days }) {
      await api.call('PUT /api/leave/counters/{id}', {
        id: counter.id,
        days: days === '' ? null : Number(days),
      });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog
      title={text.counters}
      subtitle={counter.childName}
      width="narrow"
      form={form}
      onClose={onClose}
    >
      <TextField
        label={text.ownDays}
        hint={text.ownDaysHint}
        type="number"
        min={0}
        max={366}
        data-autofocus
        {...form.field('days')}
      />
    </FormDialog>
  );
}

export function LeaveRulesDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const text = useText();
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: ({ leaveNoticeDays, leaveWeeks }) => ({
      leaveNoticeDays: String(leaveNoticeDays),
      leaveWeeks: String(leaveWeeks),
    }),
    async submit(_values, edit) {
      await api.call(
        'PUT /api/centers/settings',
        edit.changes((values) => ({
          leaveNoticeDays: Number(values.leaveNoticeDays),
          leaveWeeks: Number(values.leaveWeeks),
        })),
      );
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog title={text.rulesTitle} form={form} onClose={onClose}>
      <TextField
        label={text.noticeDays}
        type="number"
        min={0}
        max={180}
        required
        {...form.field('leaveNoticeDays')}
      />
      <TextField
        label={text.weeks}
        hint={text.weeksHint}
        type="number"
        min={0}
        max={20}
        required
        {...form.field('leaveWeeks')}
      />
    </FormDialog>
  );
}

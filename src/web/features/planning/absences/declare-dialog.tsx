import { addDays } from '#contract/days.ts';
import type { Status } from '#contract/features/care/attendance/rules.ts';
import {
  statedReasons,
  type NoticeKind,
  type StatedReason,
} from '#contract/features/planning/absences/rules.ts';
import type { Named } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PeriodFields } from './period.tsx';

const kinds = ['absence', 'delay', 'note'] as const;

interface Values extends Record<'firstDay' | 'lastDay' | 'date' | 'expectedAt' | 'note', string> {
  kind: 'absence' | NoticeKind;
  reason: StatedReason;
}

/** `status` is today's. */
export type Subject = Named & { status: Status | 'off' };

export function DeclareDialog({ child, onClose }: { child: Subject; onClose: () => void }) {
  const { declare: text, fields, reasons } = useText();
  const me = useMe();
  const { today } = me;
  const tomorrow = addDays(today, 1);
  const missedFrom = child.status === 'here' || child.status === 'gone' ? tomorrow : today;
  const form = useForm<Values>({
    initial: {
      kind: 'absence',
      firstDay: missedFrom,
      lastDay: missedFrom,
      reason: 'illness',
      date: child.status === 'gone' ? tomorrow : today,
      expectedAt: '',
      note: '',
    },
    async submit({ kind, firstDay, lastDay, reason, date, expectedAt, note }) {
      const childId = child.id;
      await (kind === 'absence'
        ? api.call('POST /api/absences', { childId, firstDay, lastDay, reason, note })
        : api.call('POST /api/day-notices', { childId, kind, date, expectedAt, note }));
      toast(text.sent);
      return onClose;
    },
  });
  const { kind } = form.values;

  return (
    <FormDialog
      title={text.title}
      subtitle={child.name}
      form={form}
      submitLabel={text.send}
      onClose={onClose}
    >
      <RadioChips
        label={text.kind}
        hideLabel
        options={kinds.map((value) => ({ value, label: text.kinds[value] }))}
        {...form.field('kind')}
      />
      {kind === 'absence' ? (
        <>
          <PeriodFields first={form.field('firstDay')} last={form.field('lastDay')} min={today} />
          <RadioChips
            label={fields.reason}
            hint={isStaff(me) ? undefined : text.billing}
            options={statedReasons.map((value) => ({ value, label: reasons[value] }))}
            {...form.field('reason')}
          />
        </>
      ) : (
        <div className="grid gap-3 min-[360px]:grid-cols-2">
          <TextField
            label={fields.date}
            type="date"
            required
            min={today}
            data-invalid={fields.pastDay}
            {...form.field('date')}
          />
          {kind === 'delay' && (
            <TextField label={fields.expectedAt} type="time" required {...form.field('expectedAt')} />
          )}
        </div>
      )}
      <TextArea
        label={kind === 'note' ? fields.message : fields.details}
        placeholder={kind === 'note' ? text.example : undefined}
        hint={text.privacy}
        required={kind === 'note'}
        optional={kind !== 'note'}
        rows={kind === 'note' ? 4 : 2}
        maxLength={limits.commentLength}
        {...form.field('note')}
      />
    </FormDialog>
  );
}

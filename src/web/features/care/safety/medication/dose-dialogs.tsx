import { useState } from 'react';
import { instantAt, timeAt } from '#contract/clock-time.ts';
import { dayAt, isDay } from '#contract/days.ts';
import type { Dose, Treatment } from '#contract/features/care/safety/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { ApiError, isAlreadySaved } from '#web/lib/api.ts';
import { now } from '#web/lib/clock.ts';
import { newId } from '#web/lib/ids.ts';
import { refresh } from '#web/lib/queries.ts';
import { reveal } from '#web/lib/reveal.ts';
import { useMe } from '#web/lib/session.ts';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { dismissToast, toast, toastError } from '#web/ui/toasts.tsx';
import { notSent, useForm, type Bound } from '#web/ui/use-form.ts';
import { api, type SheetDialogProps, useSheet } from '../api.ts';
import { useText } from '../messages/index.ts';
import { LastDose } from '../sheet/treatments.tsx';

interface Moment {
  day: string;
  /** Named as in the API, so that the server's refusal shows beside it. */
  at: string;
}

/** What both forms share: the line's id, which a second try repeats, and its time on the centre's clock. */
function useLine(start?: string) {
  const ui = useUiText();
  const { timeZone } = useMe().center;
  const [{ id, near }] = useState(() => ({ id: newId(), near: new Date(start ?? now()) }));
  const moment: Moment = { day: dayAt(near, timeZone), at: timeAt(near, timeZone) };

  function instantOf({ day, at }: Moment): string | undefined {
    if (day === moment.day && at === moment.at) return near.toISOString();
    return isDay(day) ? instantAt(day, at, timeZone, near)?.toISOString() : undefined;
  }
  const check = (values: Moment) => ({ at: !instantOf(values) && ui.incomplete });
  return { id, moment, instantOf, check };
}

function LineFields({ field }: { field: (name: 'day' | 'at' | 'dose') => Bound<string> }) {
  const text = useText().give;
  return (
    <>
      <TextField label={text.dose} required maxLength={limits.nameLength} {...field('dose')} />
      <div className="grid gap-3 min-[360px]:grid-cols-2">
        <TextField label={text.day} type="date" required {...field('day')} />
        <TextField label={text.time} type="time" required {...field('at')} />
      </div>
    </>
  );
}

/** The server finds a dose that is too close to another. The form then says which, and asks for a reason. */
function useTooSoon(onClose: () => void) {
  const text = useText().give;
  const [warning, warn] = useState<string>();
  function onRefusal(error: unknown): never {
    // The register cannot be rewritten, so a second try must not seem to have replaced the first.
    if (isAlreadySaved(error)) {
      onClose();
      toastError(text.firstTryKept);
    }
    if (!(error instanceof ApiError) || error.answer.code !== 'dose_too_soon') throw error;
    dismissToast();
    warn(error.message);
    void refresh();
    throw notSent;
  }
  return { warning, onRefusal };
}

function OverrideField({ warning, ...field }: Bound<string> & { warning?: string }) {
  const text = useText().give;
  return (
    warning && (
      <div ref={reveal} className="flex flex-col gap-3">
        <Notice tone="bad">
          <strong>{text.notWritten}</strong>
          {warning}
        </Notice>
        <TextField
          label={text.overrideReason}
          hint={text.overrideHint}
          required
          maxLength={limits.commentLength}
          {...field}
        />
      </div>
    )
  );
}

export function GiveDialog({ sheet, treatment, onClose }: SheetDialogProps & { treatment: Treatment }) {
  const text = useText().give;
  const me = useMe();
  const line = useLine();
  const { childId } = sheet;
  // A colleague may have given a dose since the page was opened.
  const fresh = useSheet(childId);
  const { warning, onRefusal } = useTooSoon(onClose);
  const form = useForm({
    initial: { ...line.moment, dose: treatment.dose, note: '', overrideReason: '' },
    check: line.check,
    async submit({ dose, note, overrideReason, ...moment }) {
      const at = line.instantOf(moment);
      await api
        .call('POST /api/medication/doses', {
          id: line.id,
          childId,
          treatmentId: treatment.id,
          at,
          dose,
          note,
          overrideReason,
        })
        .catch(onRefusal);
      toast(text.done);
      return onClose;
    },
  });
  return (
    <FormDialog
      form={form}
      width="narrow"
      title={treatment.medicine}
      subtitle={sheet.name}
      submitLabel={warning ? text.overrideSubmit : text.submit}
      onClose={onClose}
    >
      <LastDose treatment={fresh.data?.treatments.find(({ id }) => id === treatment.id) ?? treatment} />
      <LineFields field={form.field} />
      <TextField label={text.note} optional maxLength={limits.commentLength} {...form.field('note')} />
      <p className="text-sm text-quiet">{text.signedAs(me.name)}</p>
      <OverrideField warning={warning} {...form.field('overrideReason')} />
    </FormDialog>
  );
}

export function CorrectionDialog({ sheet, wrong, onClose }: SheetDialogProps & { wrong: Dose }) {
  const { register: text, give } = useText();
  const line = useLine(wrong.at);
  const { warning, onRefusal } = useTooSoon(onClose);
  const form = useForm({
    initial: { ...line.moment, dose: wrong.dose, cancels: false, note: '', overrideReason: '' },
    check: (values) => (values.cancels ? {} : line.check(values)),
    async submit({ cancels, note, dose, overrideReason, ...moment }) {
      const change = cancels ? { cancels } : { dose, overrideReason, at: line.instantOf(moment) };
      await api
        .call('POST /api/medication/corrections', {
          id: line.id,
          childId: sheet.childId,
          correctsId: wrong.id,
          note,
          ...change,
        })
        .catch(onRefusal);
      toast(text.done);
      return onClose;
    },
  });
  return (
    <FormDialog
      form={form}
      width="narrow"
      title={text.correctTitle}
      subtitle={`${wrong.medicine} · ${sheet.name}`}
      submitLabel={warning && !form.values.cancels ? give.overrideSubmit : give.submit}
      onClose={onClose}
    >
      <Checkbox label={text.cancels} {...form.field('cancels')} />
      {!form.values.cancels && <LineFields field={form.field} />}
      <TextArea
        label={text.reason}
        hint={text.hint}
        required
        rows={2}
        maxLength={limits.commentLength}
        {...form.field('note')}
      />
      {!form.values.cancels && <OverrideField warning={warning} {...form.field('overrideReason')} />}
    </FormDialog>
  );
}

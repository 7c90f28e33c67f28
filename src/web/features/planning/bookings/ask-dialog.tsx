import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { messageOf } from '#web/lib/api.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { SelectField, optionsOf } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Named } from '#contract/fields.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import type { BookableDay } from '#contract/features/planning/bookings/endpoints.ts';
import { useText } from './messages/index.ts';
import { minutesOf, type Span, joinSpans, spansText } from '#contract/hours.ts';

export type BookedChild = Named & { guardians: Named[] };

interface AskDialogProps {
  child: BookedChild;
  day: BookableDay;
  half: Span;
  onClose: () => void;
}

export function AskDialog({ child, day: { date, halves }, half, onClose }: AskDialogProps) {
  const text = useText();
  const format = useFormat();
  const { managesPlanning, center } = useMe();
  const form = useForm({
    initial: { start: half.start, end: half.end, parentId: '' },
    async submit(values) {
      const asked = await api.call('POST /api/bookings', { childId: child.id, date, ...values });
      const { status } =
        managesPlanning && asked.status === 'requested'
          ? await api.call('POST /api/bookings/{id}/accept', { id: asked.id })
          : asked;
      toast(text.statuses[status]);
      return onClose;
    },
  });
  const { start, end, parentId } = form.values;
  const isComplete = start !== '' && start < end;
  const quote = useQuery({
    ...api.query('GET /api/bookings/quote', { childId: child.id, date, start, end, parentId }),
    enabled: isComplete,
    staleTime: 0,
  });
  const quoted = isComplete && !quote.error ? quote.data : undefined;
  const [wholeDay, ...apart] = joinSpans(halves.filter(({ state }) => state !== 'planned'));
  const verb = managesPlanning ? text.book : text.ask;

  return (
    <FormDialog
      title={capitalise(format.day(date))}
      subtitle={child.name}
      width="narrow"
      form={form}
      submitLabel={quoted?.hasRoom === false ? text.wait : verb}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField label={text.start} type="time" required {...form.field('start')} />
        <TextField label={text.end} type="time" required {...form.field('end')} />
      </div>
      {wholeDay && apart.length === 0 && minutesOf(wholeDay) > minutesOf(half) && (
        <Button variant="quiet" className="-my-2 -ml-4 self-start" onClick={() => form.set(wholeDay)}>
          {text.wholeDay} ({spansText([wholeDay])})
        </Button>
      )}
      {child.guardians.length > 0 && (
        <SelectField
          label={text.guardian}
          placeholder={text.noGuardian}
          options={optionsOf(child.guardians)}
          {...form.field('parentId')}
        />
      )}
      <div aria-live="polite" className="flex min-h-24 flex-col gap-2">
        {isComplete && quote.error && <Notice tone="warn">{messageOf(quote.error)}</Notice>}
        {quoted && (
          <div className="rounded-xl bg-sunken px-4 py-3">
            <p className={quoted.price === null ? undefined : 'text-lg font-bold tabular-nums'}>
              {quoted.price === null ? text.notPayer : text.price(format.money(quoted.price))}
            </p>
            <p className="text-sm text-quiet">
              {[
                quoted.price !== null && text.priceNote,
                quoted.price !== null && quoted.isShared && text.shared,
                !managesPlanning && text.freeUntil(format.instant(quoted.freeUntil, center.timeZone)),
              ]
                .filter(Boolean)
                .join(' ')}
            </p>
          </div>
        )}
        {quoted?.hasRoom === false && (
          <Notice tone="warn">{managesPlanning ? text.states.full : text.willWait}</Notice>
        )}
      </div>
    </FormDialog>
  );
}

import { useQuery } from '@tanstack/react-query';
import { addDays, isDay, lastDayOf, monthOf } from '#contract/days.ts';
import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import { endOf } from '#contract/features/money/contracts/rules.ts';
import { useOverbookingQuestion } from '#web/features/people/shared/sections/overbooking.tsx';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { notSent, useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { Panel, SettlementFigures, Warnings } from './figures.tsx';
import { useText } from './messages/index.ts';
import { usePeriod } from './summary.tsx';

function Outcome({ id, lastDay }: { id: string; lastDay: string }) {
  const text = useText();
  const ui = useUiText();
  const { data, error, isLoading } = useQuery({
    ...api.query('GET /api/contracts/{id}/end', { id, lastDay }),
    staleTime: 0,
  });
  return (
    <>
      <Panel title={text.settlement.title} isBusy={isLoading}>
        {isLoading && <p className="text-quiet">{ui.loading}</p>}
        {error && <p className="text-bad">{messageOf(error)}</p>}
        {data && (
          <>
            {data.restoresId ? (
              <p>{text.end.restores}</p>
            ) : (
              <SettlementFigures settlement={data.settlement} />
            )}
            <p className="text-sm text-quiet">
              {[
                (data.freedDays > 0 || data.regainedDays === 0) && text.end.freed(data.freedDays),
                data.regainedDays > 0 && text.end.regained(data.regainedDays),
              ]
                .filter(Boolean)
                .join(' ')}
            </p>
          </>
        )}
      </Panel>
      <Warnings warnings={data?.warnings ?? []} />
    </>
  );
}

export function EndDialog({ contract, onClose }: { contract: Contract; onClose: () => void }) {
  const text = useText().end;
  const { today } = useMe();
  const period = usePeriod(contract);
  const ui = useUiText();
  const { id, firstDay, state, amendsId, canReopen } = contract;
  const endOfMonth = lastDayOf(monthOf(today));
  const suggested: string = firstDay <= endOfMonth && endOfMonth < endOf(contract) ? endOfMonth : '';
  const dayOf = (values: { lastDay: string; cancels: boolean }) =>
    values.cancels ? addDays(firstDay, -1) : values.lastDay;

  const { agrees, question } = useOverbookingQuestion();
  const form = useForm({
    initial: {
      lastDay: canReopen ? endOf(contract) : suggested,
      cancels: state === 'upcoming' && !canReopen,
    },
    async submit(values) {
      const ending = { id, lastDay: dayOf(values) };
      if (!(await agrees(api.call('GET /api/contracts/{id}/end', ending)))) throw notSent;
      await api.call('POST /api/contracts/{id}/end', ending);
      onClose();
      toast(values.cancels && amendsId ? text.amendmentCancelled : text.done);
    },
  });
  const lastDay = dayOf(form.values);
  return (
    <FormDialog
      form={form}
      title={text.title(contract.child.name)}
      subtitle={period}
      submitLabel={form.values.cancels && amendsId ? text.submitAmendment : text.submit}
      cancelLabel={ui.close}
      isDangerous
      onClose={onClose}
    >
      {!form.values.cancels && (
        <TextField label={text.lastDay} type="date" required {...form.field('lastDay')} />
      )}
      <Checkbox label={amendsId ? text.cancelAmendment : text.cancel} {...form.field('cancels')} />
      {isDay(lastDay) && <Outcome id={id} lastDay={lastDay} />}
      {question}
    </FormDialog>
  );
}

export function ReopenDialog({ contract, onClose }: { contract: Contract; onClose: () => void }) {
  const text = useText();
  const format = useFormat();

  const { agrees, question } = useOverbookingQuestion();

  async function reopen(): Promise<void> {
    if (!(await agrees(api.call('GET /api/contracts/{id}/end', { id: contract.id })))) throw notSent;
    await api.call('DELETE /api/contracts/{id}/end', { id: contract.id });
    toast(text.end.reopened);
  }

  return (
    <ConfirmDialog
      title={text.detail.reopen}
      subtitle={contract.child.name}
      cancelLabel={useUiText().close}
      submitLabel={text.end.reopen}
      onConfirm={reopen}
      onClose={onClose}
    >
      <p>{text.end.reopenHint(format.longDate(contract.lastDay))}</p>
      {question}
    </ConfirmDialog>
  );
}

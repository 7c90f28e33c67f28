import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from '../messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useDraft } from './use-draft.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { refresh } from '#web/lib/queries.ts';
import { faultText, flagText } from '#contract/features/care/rota/wording.ts';
import { checkRota, findFault } from '#contract/features/care/rota/check.ts';
import { cellOf, standingShifts, daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { capitalise } from '#contract/format.ts';
import { api } from '../api.ts';
import { WeekTable } from '../week-table.tsx';
import { Section } from '#web/ui/page.tsx';
import { RotaShiftDialog } from './shift-dialog.tsx';
import { RepairDialog } from './repair-dialog.tsx';
import type { Repair, RotaShift, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Named } from '#contract/fields.ts';
import { Lines } from '../lines.tsx';
import { LimitsDialog } from './limits-dialog.tsx';
import { LeaveDialog } from '../leave-dialog.tsx';
import { DayBoard } from './day-board.tsx';
import type { Day } from '#contract/days.ts';
import { CopyDialog } from './copy-dialog.tsx';
import { Copy, Send, Sparkles, Trash2, Undo2 } from 'lucide-react';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Badge } from '#web/ui/badge.tsx';

function Progress() {
  const text = useText();
  const { data } = useQuery({ ...api.query('GET /api/rota/progress'), refetchInterval: 500, gcTime: 0 });
  return (
    <Notice>
      <label className="flex flex-wrap items-center gap-3">
        {text.working}
        <progress value={data?.share ?? undefined} className="w-56 max-w-full accent-brand" />
      </label>
    </Notice>
  );
}

function StatusBadge({ rota, isDirty }: { rota: RotaWeek; isDirty: boolean }) {
  const text = useText().status;
  if (isDirty) return <Badge tone="warn">{text.unsaved}</Badge>;
  if (!rota.isPublished) return <Badge>{rota.shifts.length > 0 ? text.draft : text.empty}</Badge>;
  return rota.hasUnpublished ? (
    <Badge tone="warn">{text.unpublished}</Badge>
  ) : (
    <Badge tone="good">{text.published}</Badge>
  );
}

type Opened =
  | { view: 'copy' | 'limits' }
  | { view: 'anyway'; publish: boolean }
  | { view: 'shift'; shift: RotaShift; isNew: boolean }
  | { view: 'away'; person: Named }
  | { view: 'repair'; repair: Repair; before: RotaShift[] };

export default function WeekEditor({ rota }: { rota: RotaWeek }) {
  const text = useText();
  const ui = useUiText();
  const format = useFormat();
  const language = useLanguage();
  const { today } = useMe();
  const { week, people } = rota;
  const { shifts, change, ...draft } = useDraft(rota);
  const [opened, open] = useState<Opened>();
  const [chosenDay, chooseDay] = useAddressValue('day', { replace: true });
  const dates = daysOfWeek(week);
  const date = dates.find((it) => it === (chosenDay || today)) ?? week;
  const close = () => open(undefined);
  const flags = checkRota(rota, shifts);
  const flagLines = flags.map((flag) => flagText(flag, rota.limits, language));
  const fault = findFault(people, shifts);

  function labelOf(day: Day): string {
    const name = `${capitalise(format.shortWeekday(day))} ${Number(day.slice(8))}`;
    const count = flags.filter((flag) => 'date' in flag && flag.date === day).length;
    return count > 0 ? `${name} · ${text.flags(count)}` : name;
  }

  const proposing = useAction(
    async () => {
      const proposal = await api.call('POST /api/rota/proposal', { week, shifts });
      change(proposal.shifts, shifts);
      toast(text.proposed(proposal.gaps.length));
    },
    { readsOnly: true },
  );
  const repairing = useAction(
    async (days?: Day[]) =>
      open({
        view: 'repair',
        repair: await api.call('POST /api/rota/repair', { week, shifts, dates: days }),
        before: shifts,
      }),
    { readsOnly: true },
  );
  const isBusy = proposing.busy || repairing.busy;

  async function save(publish: boolean): Promise<void> {
    const forget = draft.willSave();
    await api
      .call('POST /api/rota/weeks/{week}', {
        week,
        shifts,
        publish,
        version: rota.version,
        insist: flags.length > 0,
      })
      .finally(refresh);
    forget();
    toast(publish ? text.published : text.saved);
  }
  const saving = useAction(save, { readsOnly: true });
  const askOrSave = (publish: boolean) =>
    flags.length > 0 && !fault ? open({ view: 'anyway', publish }) : saving.run(publish);

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <Button
          icon={Sparkles}
          variant={shifts.length === 0 ? 'primary' : 'secondary'}
          busy={proposing.busy}
          disabled={isBusy}
          onClick={() => proposing.run()}
        >
          {text.propose}
        </Button>
        <Button icon={Copy} onClick={() => open({ view: 'copy' })}>
          {text.copy}
        </Button>
        <Button variant="quiet" onClick={() => open({ view: 'limits' })}>
          {text.limits}
        </Button>
        <div className="ml-auto flex flex-wrap items-center gap-2">
          <StatusBadge rota={rota} isDirty={draft.isDirty} />
          {draft.isDirty && (
            <>
              <IconButton icon={Undo2} label={text.undo} onClick={draft.undo} />
              <IconButton icon={Trash2} label={text.discard} onClick={draft.discard} />
              <Button disabled={saving.busy} onClick={() => askOrSave(false)}>
                {ui.save}
              </Button>
            </>
          )}
          {(draft.isDirty || rota.hasUnpublished || (rota.isPublished && flags.length > 0)) && (
            <Button variant="primary" icon={Send} busy={saving.busy} onClick={() => askOrSave(true)}>
              {text.publish}
            </Button>
          )}
        </div>
      </div>
      {isBusy && <Progress />}
      {draft.clashes.length > 0 && !saving.busy && (
        <Notice tone="warn">
          {text.clash(
            format.list(
              draft.clashes.map(
                (it) => `${people.find(({ id }) => id === it.nannyId)?.name} (${format.weekday(it.date)})`,
              ),
            ),
          )}
        </Notice>
      )}
      {fault && <Notice tone="bad">{faultText(fault, language)}</Notice>}
      <div className="flex flex-col gap-3 print:hidden">
        <RadioChips
          label={text.day}
          hideLabel
          options={dates.map((value) => ({ value, label: labelOf(value) }))}
          value={date}
          onChange={chooseDay}
        />
        <DayBoard
          {...{ rota, date, shifts }}
          onChange={(old, changed) =>
            change(shifts.flatMap((shift) => (shift === old ? (changed ?? []) : shift)))
          }
          onOpen={(shift) => open({ view: 'shift', shift, isNew: !shifts.includes(shift) })}
          onAway={(person) => open({ view: 'away', person })}
        />
        <p className="text-sm text-quiet max-sm:hidden">{text.keys}</p>
        {shifts.length > 0 && flags.length === 0 && <Notice tone="good">{text.noFlag}</Notice>}
        {shifts.length > 0 && flags.length > 0 && (
          <Section
            title={text.flags(flags.length)}
            actions={
              flags.some((flag) => 'missing' in flag && flag.date >= today) && (
                <Button busy={repairing.busy} disabled={isBusy} onClick={() => repairing.run(undefined)}>
                  {text.repair}
                </Button>
              )
            }
          >
            <Lines lines={flagLines} />
          </Section>
        )}
      </div>
      <WeekTable
        {...{ week, shifts }}
        sections={rota.sections}
        people={people.map((person) => ({
          ...person,
          awayOn: person.days.filter(({ away }) => away).map((day) => day.date),
        }))}
      />

      {opened?.view === 'copy' && <CopyDialog {...{ rota, shifts }} onChange={change} onClose={close} />}
      {opened?.view === 'limits' && <LimitsDialog limits={rota.limits} onClose={close} />}
      {opened?.view === 'anyway' && (
        <ConfirmDialog
          title={text.anyway}
          submitLabel={opened.publish ? text.publishAnyway : text.saveAnyway}
          refreshes={false}
          onConfirm={() => save(opened.publish)}
          onClose={close}
        >
          <Lines lines={flagLines} />
        </ConfirmDialog>
      )}
      {opened?.view === 'shift' && (
        <RotaShiftDialog
          rota={rota}
          shift={opened.shift}
          others={shifts.filter(
            (shift) =>
              opened.isNew || cellOf(shift) !== cellOf(opened.shift) || shift.start !== opened.shift.start,
          )}
          isNew={opened.isNew}
          onChange={change}
          onClose={close}
        />
      )}
      {opened?.view === 'away' && (
        <LeaveDialog
          person={opened.person}
          date={date}
          onSaved={({ firstDay, lastDay }) => {
            const days = dates.filter((day) => day >= firstDay && day >= today && day <= (lastDay ?? day));
            if (shifts.some((shift) => shift.nannyId === opened.person.id && days.includes(shift.date)))
              repairing.run(days);
          }}
          onClose={close}
        />
      )}
      {opened?.view === 'repair' && (
        <RepairDialog
          rota={rota}
          before={opened.before}
          repair={opened.repair}
          onApply={() => {
            change(opened.repair.shifts, standingShifts(people, opened.before));
            toast(text.mend.applied);
            close();
          }}
          onClose={close}
        />
      )}
    </>
  );
}

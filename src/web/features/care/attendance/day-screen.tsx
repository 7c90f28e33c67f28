import { Sun, UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Day } from '#contract/days.ts';
import type { AttendanceEvent } from '#contract/features/care/attendance/endpoints.ts';
import { statuses } from '#contract/features/care/attendance/rules.ts';
import type { EntryKind } from '#contract/features/care/daily-log/rules.ts';
import { matches } from '#contract/names.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { dismissToast } from '#web/ui/toasts.tsx';
import { ChildCard, Flags } from './child-card.tsx';
import { ForgottenDialog } from './correction-dialogs.tsx';
import { DepartureDialog } from './departure-dialog.tsx';
import { KindButtons } from './kinds.tsx';
import { LogDialog } from './log-dialog.tsx';
import { useText } from './messages/index.ts';
import { punctualityOf } from './punctuality.ts';
import type { Child } from './roster.ts';
import { Timeline } from './timeline.tsx';
import { UnplannedDialog } from './unplanned-dialog.tsx';

type Open =
  | { view: 'unplanned' }
  | { view: 'child' | 'departure'; id: string }
  | { view: 'forgotten'; id: string; arrival: AttendanceEvent }
  | { view: 'log'; id?: string; kind: EntryKind };

interface Props {
  date: Day;
  roster: Child[];
  /** What other features add to a child's dialog. */
  renderMore: (child: Child) => ReactNode;
  /** The same, for the card of a child who is here or expected. */
  renderOnCard: (child: Child) => ReactNode;
}

/** The list keeps its order when a child arrives or leaves, so that the next tap lands where it was aimed. */
export function DayScreen({ date, roster, renderMore, renderOnCard }: Props) {
  const text = useText();
  const format = useFormat();
  const [filter, setFilter] = useAddressChoice('status', ['all', ...statuses]);
  const [search, setSearch] = useAddressValue('q', { replace: true });
  const [open, setOpen] = useState<Open>();
  function show(view: Open): void {
    // Its “Undo” would lie over the sheet's answers, where a quick thumb would take back the last entry.
    dismissToast();
    setOpen(view);
  }
  const close = () => setOpen(undefined);
  const opened = roster.find(({ id }) => open && 'id' in open && id === open.id);

  const listed = roster.filter(({ isListed }) => isListed);
  const others = roster.filter(({ isListed }) => !isListed);
  const here = listed.filter(({ status }) => status === 'here');
  const namesOf = (wanted: 'late' | 'overdue') =>
    format.list(
      listed.filter((child) => punctualityOf(child, child.time) === wanted).map(({ name }) => name),
    );
  const late = namesOf('late');
  const overdue = namesOf('overdue');
  const shown = listed.filter(
    ({ name, status }) => (filter === 'all' || status === filter) && matches(search, name),
  );
  const next =
    others.length > 0 ? (
      <Button icon={UserRoundPlus} onClick={() => show({ view: 'unplanned' })}>
        {text.unplanned}
      </Button>
    ) : (
      roster.length === 0 && <ButtonLink to="/children">{text.seeChildren}</ButtonLink>
    );

  return (
    <div className="flex flex-col gap-3">
      {roster.flatMap(({ id, name, forgotten }) =>
        forgotten.map((arrival) => (
          <Notice
            key={arrival.id}
            tone="warn"
            action={<Button onClick={() => show({ view: 'forgotten', id, arrival })}>{text.complete}</Button>}
          >
            <strong>{text.forgotten}</strong> · {name}, {format.day(arrival.date)}
          </Notice>
        )),
      )}
      {(late || overdue) && (
        <Notice tone="warn">
          {[late && text.lateOnes(late), overdue && text.overdueOnes(overdue)].filter(Boolean).join(' ')}
        </Notice>
      )}
      {listed.length === 0 ? (
        <EmptyState icon={Sun} title={text.empty} text={text.emptyHint} action={next} />
      ) : (
        <>
          <div className="grid gap-3 lg:grid-cols-2">
            <fieldset aria-label={text.filter} className="grid min-w-0 grid-cols-4 gap-2">
              {statuses.map((status) => (
                <button
                  key={status}
                  type="button"
                  aria-pressed={filter === status}
                  className="card py-1.5 text-[13px] font-semibold text-quiet aria-pressed:border-brand aria-pressed:bg-sky aria-pressed:text-brand"
                  onClick={() => setFilter(filter === status ? 'all' : status)}
                >
                  <span className="block text-2xl leading-7 font-bold text-ink tabular-nums">
                    {listed.filter((child) => child.status === status).length}
                  </span>{' '}
                  {text.statuses[status]}
                </button>
              ))}
            </fieldset>
            <div className="card p-1">
              <KindButtons label={text.logForSeveral} onPick={(kind) => show({ view: 'log', kind })} />
            </div>
          </div>
          {(listed.length > 15 || search) && (
            <SearchField label={text.search} value={search} onChange={setSearch} />
          )}
          {shown.length === 0 && <p className="py-6 text-center text-quiet">{text.noMatch}</p>}
          <ul aria-label={text.children} className="grid gap-2 md:grid-cols-2 2xl:grid-cols-3">
            {shown.map((child) => (
              <ChildCard
                key={child.id}
                child={child}
                onOpen={() => show({ view: 'child', id: child.id })}
                onLeave={() => show({ view: 'departure', id: child.id })}
              >
                {(child.status === 'here' || child.status === 'expected') && renderOnCard(child)}
              </ChildCard>
            ))}
          </ul>
          <div className="flex max-sm:*:grow">{next}</div>
        </>
      )}

      {open?.view === 'unplanned' && (
        <UnplannedDialog others={others} onOpen={({ id }) => show({ view: 'child', id })} onClose={close} />
      )}
      {open?.view === 'log' && (
        <LogDialog
          kind={open.kind}
          date={date}
          candidates={opened ? [opened] : here.length > 0 ? here : listed}
          onClose={close}
        />
      )}
      {opened && open?.view === 'departure' && <DepartureDialog child={opened} onClose={close} />}
      {opened && open?.view === 'forgotten' && (
        <ForgottenDialog child={opened} arrival={open.arrival} onClose={close} />
      )}
      {opened && open?.view === 'child' && (
        <Dialog
          title={opened.name}
          onClose={close}
          footer={
            <div className="-mx-3 w-full">
              <KindButtons
                label={text.logForOne}
                onPick={(kind) => show({ view: 'log', id: opened.id, kind })}
              />
            </div>
          }
        >
          <Flags child={opened} />
          {renderMore(opened)}
          <Timeline child={opened} date={date} />
        </Dialog>
      )}
    </div>
  );
}

import { ChevronLeft, ChevronRight, Plus } from 'lucide-react';
import { useState } from 'react';
import { addDays, type Day } from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useTime } from '#web/lib/use-time.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { DayPicker } from '#web/ui/day-picker.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { ForgottenDialog, VisitDialog } from './correction-dialogs.tsx';
import { useText } from './messages/index.ts';
import { OutboxNotices } from './outbox-notices.tsx';
import type { Child } from './roster.ts';
import { Timeline } from './timeline.tsx';
import { useEarlierBoard } from './use-board.ts';

interface Props {
  date: Day;
  onChange: (date: Day) => void;
}

function Stepper({ date, onChange }: Props) {
  const text = useText().earlier;
  const { today } = useMe();
  return (
    <div className="flex items-center gap-2">
      <IconButton
        variant="secondary"
        icon={ChevronLeft}
        label={text.before}
        onClick={() => onChange(addDays(date, -1))}
      />
      <DayPicker label={text.pick} value={date} max={addDays(today, -1)} onChange={onChange} />
      <IconButton
        variant="secondary"
        icon={ChevronRight}
        label={text.after}
        disabled={addDays(date, 1) >= today}
        onClick={() => onChange(addDays(date, 1))}
      />
    </div>
  );
}

function ChildDialog({ child, date, onClose }: { child: Child; date: Day; onClose: () => void }) {
  const text = useText();
  const [isAdding, setAdding] = useState(false);
  const unended = child.stays.find(({ departure }) => !departure)?.arrival;
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {unended ? text.recordDeparture : text.earlier.add}
    </Button>
  );
  const stop = () => setAdding(false);
  return (
    <Dialog title={child.name} subtitle={capitalise(useFormat().day(date))} footer={add} onClose={onClose}>
      <Timeline child={child} date={date} />
      {isAdding &&
        (unended ? (
          <ForgottenDialog child={child} arrival={unended} onClose={stop} />
        ) : (
          <VisitDialog child={child} date={date} onClose={stop} />
        ))}
    </Dialog>
  );
}

function ChildRow({ child, onOpen }: { child: Child; onOpen: () => void }) {
  const text = useText();
  const time = useTime();
  const { id, name, stays, status, isListed } = child;
  const hours = stays.map(({ arrival, departure }) =>
    departure
      ? text.earlier.visit(time(arrival.at), time(departure.at))
      : `${time(arrival.at)} · ${text.forgotten}`,
  );
  const isMissing = isListed && status === 'expected';
  const reason = isMissing ? text.earlier.unrecorded : text.awaited[isListed ? 'absent' : 'unplanned'];
  return (
    <li className="min-w-0">
      <button
        type="button"
        aria-haspopup="dialog"
        className="card flex size-full items-center gap-3 p-3 text-left"
        onClick={onOpen}
      >
        <Avatar id={id} name={name} />
        <span className="min-w-0 grow">
          <span className="block leading-tight font-bold">{name}</span>{' '}
          <span
            className={`block text-sm tabular-nums ${isMissing || status === 'here' ? 'font-semibold text-warn' : 'text-quiet'}`}
          >
            {hours.join(', ') || reason}
          </span>
        </span>
        <ChevronRight aria-hidden className="size-5 shrink-0 text-quiet" />
      </button>
    </li>
  );
}

/** A day that is over, to put its times right: bills by the hour are worked out from them. */
export function EarlierDay({ date, onChange }: Props) {
  const text = useText();
  const format = useFormat();
  const { query, children } = useEarlierBoard(date);
  const [openId, setOpenId] = useState<string>();
  const opened = children.find(({ id }) => id === openId);
  return (
    <Page title={text.earlier.title} subtitle={capitalise(format.day(date))} backTo="/aujourdhui">
      <div className="flex flex-col gap-3">
        <OutboxNotices roster={children} isOffline={query.isRefetchError} />
        <Stepper date={date} onChange={onChange} />
        <Loaded query={query} skeleton={<Skeleton className="h-18" count={6} />}>
          {() => (
            <ul aria-label={text.children} className="grid gap-2 md:grid-cols-2 2xl:grid-cols-3">
              {children
                .toSorted((a, b) => Number(b.isListed) - Number(a.isListed))
                .map((child) => (
                  <ChildRow key={child.id} child={child} onOpen={() => setOpenId(child.id)} />
                ))}
            </ul>
          )}
        </Loaded>
        {opened && <ChildDialog child={opened} date={date} onClose={() => setOpenId(undefined)} />}
      </div>
    </Page>
  );
}

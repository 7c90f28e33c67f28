import { Pencil, Plus } from 'lucide-react';
import type { Shift, TeamMember } from '#contract/features/care/staffing/endpoints.ts';
import { durationText } from '#contract/features/care/staffing/rules.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function ShiftLine({ shift, isToday }: { shift: Shift; isToday: boolean }) {
  const text = useText().team;
  const { arrival, departure, minutes, withChildren, correctedBy } = shift;
  const remarks = [
    minutes !== null && durationText(minutes),
    !withChildren && text.notCounted,
    correctedBy && text.correctedBy(correctedBy),
  ];
  return (
    <span className="min-w-0 text-[15px] text-quiet tabular-nums">
      <span
        className={classes('font-semibold', departure ? 'text-ink' : isToday ? 'text-good' : 'text-warn')}
      >
        {departure ? `${arrival} – ${departure}` : (isToday ? text.here : text.open)(arrival)}
      </span>
      {remarks.filter(Boolean).map((remark) => ` · ${remark}`)}
    </span>
  );
}

interface MemberRowProps {
  member: TeamMember;
  isToday: boolean;
  /** Called with no shift to add one. */
  onEdit: (shift?: Shift) => void;
}

export function MemberRow({ member: { id, name, shifts }, isToday, onEdit }: MemberRowProps) {
  const text = useText().team;
  const { managesCare } = useMe();
  const isHere = shifts.some(({ departure }) => departure === null);
  const action = isHere ? text.checkOut : text.checkIn;
  const toggle = useAction(() =>
    api.call(isHere ? 'POST /api/staffing/check-out' : 'POST /api/staffing/check-in', { personId: id }),
  );
  return (
    <li className="flex items-center gap-3 py-2.5 first:pt-0 last:pb-0">
      <span className="max-sm:hidden">
        <Avatar id={id} name={name} />
      </span>
      <div className="flex min-w-0 grow flex-col items-start">
        <p className="max-w-full font-bold">{name}</p>
        {shifts.length === 0 && <p className="text-[15px] text-quiet">{text.away}</p>}
        {shifts.map((shift) =>
          managesCare ? (
            <button
              key={shift.id}
              type="button"
              className="flex min-h-7 items-center gap-2 rounded text-left hover:underline"
              onClick={() => onEdit(shift)}
            >
              <span className="sr-only">{text.of(text.correct, name)}</span>
              <ShiftLine shift={shift} isToday={isToday} />
              <Pencil aria-hidden className="size-3.5 shrink-0 text-brand" />
            </button>
          ) : (
            <ShiftLine key={shift.id} shift={shift} isToday={isToday} />
          ),
        )}
      </div>
      {managesCare && (
        <div className="flex shrink-0 gap-1">
          <IconButton icon={Plus} label={text.of(text.add, name)} onClick={() => onEdit()} />
          {isToday && (
            <Button
              className="min-w-22"
              aria-label={text.of(action, name)}
              busy={toggle.busy}
              onClick={() => toggle.run()}
            >
              {action}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

import { ChevronDown, ChevronUp, Plus, Sun, Sunrise } from 'lucide-react';
import { useState } from 'react';
import { hours } from '#contract/features/care/activities/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { ActivityCard } from './activity-card.tsx';
import { useText } from './messages/index.ts';
import type { WeekProps } from './week.ts';

function DayCard({
  day,
  closure,
  activities,
  onAdd,
  onOpen,
}: WeekProps['days'][number] & Pick<WeekProps, 'onOpen'>) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const ui = useUiText();
  const halves = [
    {
      label: text.morning,
      Icon: Sunrise,
      list: activities.filter(({ startTime }) => startTime < hours.noon),
    },
    { label: text.afternoon, Icon: Sun, list: activities.filter(({ startTime }) => startTime >= hours.noon) },
  ].filter(({ list }) => list.length > 0);

  return (
    <section aria-label={format.day(day)} className="card flex flex-col gap-2 px-3 pt-1 pb-3">
      <div className="flex min-h-11 items-center gap-2 pl-1">
        <div className="flex grow flex-wrap items-center gap-x-2 py-2">
          <h3 className="font-bold">{capitalise(format.day(day))}</h3>
          {day === today && <Badge tone="info">{text.today}</Badge>}
          {closure && <Badge>{ui.closedFor(closure)}</Badge>}
        </div>
        {onAdd && (
          <IconButton icon={Plus} label={text.addOn(format.day(day))} className="-mr-2" onClick={onAdd} />
        )}
      </div>
      {halves.length === 0 && <p className="-mt-3 pl-1 text-[15px] text-quiet">{text.none}</p>}
      {halves.map(({ label, Icon, list }) => (
        <section key={label} className="flex flex-col gap-2 first-of-type:-mt-1">
          <h4 className="flex items-center gap-1.5 pl-1 text-[13px] font-semibold text-quiet">
            <Icon aria-hidden className="size-4" />
            {label}
          </h4>
          {list.map((activity) => (
            <ActivityCard key={activity.id} activity={activity} onOpen={() => onOpen(activity)} />
          ))}
        </section>
      ))}
    </section>
  );
}

/** The week on a phone. This week opens on today, with its earlier days folded away. */
export function DayCards({ days, onOpen }: WeekProps) {
  const text = useText();
  const { today } = useMe();
  const [showsEarlier, setShowsEarlier] = useState(false);
  const earlierCount = Math.max(
    0,
    days.findIndex(({ day }) => day === today),
  );
  return (
    <div className="flex flex-col gap-3">
      {earlierCount > 0 && (
        <Button
          variant="quiet"
          icon={showsEarlier ? ChevronDown : ChevronUp}
          aria-expanded={showsEarlier}
          className="-my-2"
          onClick={() => setShowsEarlier(!showsEarlier)}
        >
          {showsEarlier ? text.week.hideEarlier : text.week.showEarlier}
        </Button>
      )}
      {days.slice(showsEarlier ? 0 : earlierCount).map((card) => (
        <DayCard key={card.day} {...card} onOpen={onOpen} />
      ))}
    </div>
  );
}

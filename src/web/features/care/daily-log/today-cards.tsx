import { useQuery } from '@tanstack/react-query';
import { Baby, ChevronUp, History, ShieldPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Timeline } from '#contract/features/care/daily-log/child-day-endpoints.ts';
import { dayPath } from '#contract/features/care/daily-log/child-day.ts';
import { safetyPath } from '#contract/features/care/safety/rules.ts';
import { splitName } from '#contract/names.ts';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, dayTopics } from './api.ts';
import { DayCard } from './day-card.tsx';
import { useText } from './messages/index.ts';
import { Moments } from './moments.tsx';
import { useMoments } from './use-moments.ts';

/** A long day is folded down to its latest moments, so that a brother's or sister's stays within reach. */
const momentsInView = 10;

function TodayCard({ day, children }: { day: Timeline; children: ReactNode }) {
  const text = useText();
  const moments = useMoments(day);
  const [showsAll, showAll] = useState(false);
  const folded = showsAll || moments.length <= momentsInView + 1 ? 0 : moments.length - momentsInView;
  const isUnderWay = day.status === 'expected' || day.status === 'here';
  return (
    <DayCard day={day} title={text.dayOf(splitName(day.name).firstName)}>
      {folded > 0 && (
        <Button variant="quiet" icon={ChevronUp} className="-my-2" onClick={() => showAll(true)}>
          {text.wholeDay(folded)}
        </Button>
      )}
      {moments.length > 0 && <Moments moments={moments.slice(folded)} />}
      {isUnderWay && moments.length <= 1 && <p className="text-[15px] text-quiet">{text.toCome}</p>}
      {children}
      <div className="-mx-2 -my-2 flex flex-wrap justify-between *:px-2!">
        <ButtonLink variant="quiet" icon={Baby} to={pathOfPerson('child', day.childId)}>
          {splitName(day.name).firstName}
        </ButtonLink>
        <ButtonLink variant="quiet" icon={History} to={dayPath(day.childId, day.earlierDay ?? undefined)}>
          {text.earlierDays}
        </ButtonLink>
        <ButtonLink variant="quiet" icon={ShieldPlus} to={safetyPath(day.childId)}>
          {text.safety}
        </ButtonLink>
      </div>
    </DayCard>
  );
}

const cameToday = ({ visits }: Timeline) => Number(visits.length > 0);

/** Today, live, for each of a parent's children: first those who came. */
export function TodayCards({ extraFor }: { extraFor: (day: Timeline) => ReactNode }) {
  const query = useQuery({ ...api.query('GET /api/parent/today'), meta: dayTopics });
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-[70dvh]" />}>
      {(days) => (
        <div
          className={classes(
            'grid grid-cols-1 items-start gap-4 empty:hidden print:hidden',
            days.length > 1 && 'md:grid-cols-2',
          )}
        >
          {days
            .toSorted((a, b) => cameToday(b) - cameToday(a))
            .map((day) => (
              <TodayCard key={day.childId} day={day}>
                {extraFor(day)}
              </TodayCard>
            ))}
        </div>
      )}
    </Loaded>
  );
}

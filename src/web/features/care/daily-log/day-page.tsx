import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useParams } from 'react-router';
import { isDay, type Day } from '#contract/days.ts';
import type { Timeline } from '#contract/features/care/daily-log/child-day-endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { splitName } from '#contract/names.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { DayPicker } from '#web/ui/day-picker.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, dayTopics } from './api.ts';
import { DayCard } from './day-card.tsx';
import { useText } from './messages/index.ts';
import { Moments } from './moments.tsx';
import { useMoments } from './use-moments.ts';

/** The arrows skip the days on which the child did not come. */
function Stepper({ date, day, onChange }: { date: Day; day?: Timeline; onChange: (date: Day) => void }) {
  const text = useText().stepper;
  const { today } = useMe();
  const earlier = day?.earlierDay;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <IconButton
        variant="secondary"
        icon={ChevronLeft}
        label={text.earlier}
        disabled={!earlier}
        onClick={() => earlier && onChange(earlier)}
      />
      <DayPicker label={text.pick} value={date} max={today} onChange={onChange} />
      <IconButton
        variant="secondary"
        icon={ChevronRight}
        label={text.later}
        disabled={date >= today}
        onClick={() => onChange(day?.laterDay ?? today)}
      />
      {date !== today && (
        <Button variant="quiet" className="max-sm:hidden" onClick={() => onChange(today)}>
          {text.today}
        </Button>
      )}
    </div>
  );
}

function WholeDay({ day }: { day: Timeline }) {
  const format = useFormat();
  const moments = useMoments(day);
  return (
    <DayCard day={day} title={capitalise(format.day(day.date))}>
      {moments.length > 0 && <Moments key={day.date} moments={moments} />}
    </DayCard>
  );
}

export default function DayPage() {
  const text = useText();
  const me = useMe();
  const { childId: id = '' } = useParams();
  const [asked, ask] = useAddressValue('date');
  const date = isDay(asked) && asked < me.today ? asked : me.today;
  const query = useQuery({
    ...api.query('GET /api/children/{id}/timeline', { id, date }),
    meta: dayTopics,
    placeholderData: keepPreviousData,
  });
  return (
    <Page
      title={query.data ? text.dayOf(splitName(query.data.name).firstName) : text.title}
      tabTitle={text.title}
      backTo={isStaff(me) ? '/children' : '/dashboard'}
    >
      <div className="flex max-w-2xl flex-col gap-4">
        <Stepper date={date} day={query.data} onChange={(next) => ask(next === me.today ? '' : next)} />
        <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
          {(day) => <WholeDay day={day} />}
        </Loaded>
      </div>
    </Page>
  );
}

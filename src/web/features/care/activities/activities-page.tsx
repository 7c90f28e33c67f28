import { useQuery } from '@tanstack/react-query';
import { Lock, Plus } from 'lucide-react';
import { useState } from 'react';
import { addDays, eachDay, type Day } from '#contract/days.ts';
import type { Activity } from '#contract/features/care/activities/endpoints.ts';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSections, useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { WeekStepper } from '#web/features/planning/shared/week-stepper.tsx';
import { useAddressValue, useAddressWeek } from '#web/lib/address-bar.ts';
import { isRefused } from '#web/lib/api.ts';
import { useClosedDays } from '#web/lib/closed-days.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import ActivityForm from './activity-form.tsx';
import { api } from './api.ts';
import { DayCards } from './day-cards.tsx';
import { DetailDialog, UnlistedDetailDialog } from './detail-dialog.tsx';
import { useText } from './messages/index.ts';
import { WeekTable } from './week-table.tsx';
import type { WeekProps } from './week.ts';

function Week(week: WeekProps) {
  const text = useText();
  return (
    <>
      {week.days.every(({ activities }) => activities.length === 0) && <Notice>{text.week.empty}</Notice>}
      <div className="card hidden overflow-hidden md:block print:block">
        <WeekTable {...week} />
      </div>
      <div className="md:hidden print:hidden">
        <DayCards {...week} />
      </div>
    </>
  );
}

export default function ActivitiesPage() {
  const text = useText();
  const me = useMe();
  const [monday, showWeekOf] = useAddressWeek();
  const choice = useSectionChoice(useSections());
  const [openedId, setOpenedId] = useAddressValue('activity', { replace: true });
  const [addedDay, setAddedDay] = useState<Day>();

  const sunday = addDays(monday, 6);
  const query = useQuery(api.query('GET /api/schedules', { start: monday, end: sunday }));
  const closureOn = useClosedDays({ start: monday, end: sunday });

  if (isRefused(query.error)) {
    return (
      <Page title={text.title}>
        <EmptyState icon={Lock} title={text.refused} text={query.error.message} />
      </Page>
    );
  }

  const isShown = ({ nannyIds }: Activity) =>
    choice.section?.nannyIds.some((id) => nannyIds.includes(id)) ?? true;

  const daysOf = (activities: Activity[]) =>
    eachDay(monday, sunday).map((day) => ({
      day,
      closure: closureOn(day),
      activities: activities.filter((activity) => activity.date === day && isShown(activity)),
      onAdd: isStaff(me) && day >= me.today ? () => setAddedDay(day) : undefined,
    }));
  const opened = query.data?.find(({ id }) => id === openedId);
  const detail = { onSaved: showWeekOf, onClose: () => setOpenedId('') };
  const addButton = isStaff(me) && (
    <Button variant="primary" icon={Plus} onClick={() => setAddedDay(monday > me.today ? monday : me.today)}>
      {text.add}
    </Button>
  );

  return (
    <Page title={text.title} subtitle={text.subtitle} actions={addButton}>
      <div className="-mt-2 flex flex-col gap-3">
        <WeekStepper monday={monday} onChange={showWeekOf} /> <SectionFilter {...choice} />
        <Loaded query={query} skeleton={<Skeleton className="h-216" />}>
          {(activities) => <Week days={daysOf(activities)} onOpen={({ id }) => setOpenedId(id)} />}
        </Loaded>
      </div>
      {opened && <DetailDialog activity={opened} {...detail} />}
      {openedId && query.data && !opened && <UnlistedDetailDialog id={openedId} {...detail} />}
      {addedDay && (
        <ActivityForm date={addedDay} onSaved={showWeekOf} onClose={() => setAddedDay(undefined)} />
      )}
    </Page>
  );
}

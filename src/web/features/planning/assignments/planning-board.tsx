import { useQuery } from '@tanstack/react-query';
import { Suspense, useState } from 'react';
import { isDay, monthOf, type Day, type Month } from '#contract/days.ts';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSections, useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { useClosedDays } from '#web/lib/closed-days.ts';
import { useFormat } from '#web/lib/language.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import { MonthCalendar, weeksOf, type CalendarItem } from '#web/ui/month-calendar.tsx';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { ErrorState } from '#web/ui/states.tsx';
import { api, useHoursText } from './api.ts';
import { AssignmentDialog, DayDialog, DetailDialog } from './lazy-dialogs.ts';
import { useText } from './messages/index.ts';
import { canPlan } from './rights.ts';

/** A day of a child's planning, with what is planned on it. */
export interface ChildDay {
  day: Day;
  assignment?: Assignment;
}

/** The ways from a child's planning to the activities. */
export interface ActivityLinks {
  onOpen: (assignment: Assignment) => void;
  onAdd: (childDay: ChildDay) => void;
}

interface PlanningBoardProps {
  month: Month;
  onMonthChange: (month: Month) => void;
  /** Shows only her days, and offers her first when a day is added. */
  nannyId?: string;
  /** Shows only this child's days, named after their nanny. They are then read, not changed. */
  childId?: string;
  activities?: ActivityLinks;
  /** Stands for the names beyond the first two of a day. */
  more: (count: number) => string;
}

/** With more children than this, a day also gives its count. */
const namesEnough = 12;

/** Gives the function that says how many places are free at a day's busiest time. */
function useFreePlaces(month: Month, sectionId: string | undefined, enabled: boolean) {
  const { data } = useQuery({
    ...api.query('GET /api/occupancy', { ...weeksOf(month), sectionId }),
    enabled,
  });
  return (day: Day) => {
    const slots = (enabled && data?.days.find(({ date }) => date === day)?.slots) || [];
    const free = slots.flatMap(({ places, booked }) => (places === null ? [] : [places - booked]));
    return free.length > 0 ? Math.min(...free) : undefined;
  };
}

function DayPicker({ onPick }: { onPick: (day: Day) => void }) {
  const text = useText();
  const { today } = useMe();
  return (
    <label className="flex items-center gap-3 px-2 text-sm font-medium whitespace-nowrap text-quiet max-sm:w-full sm:px-0 print:hidden">
      {text.goToDay}
      <input
        type="date"
        className="control"
        defaultValue={today}
        onChange={({ target }) => isDay(target.value) && onPick(target.value)}
      />
    </label>
  );
}

/** A month of planned days with the dialogs that read and change them: every planning calendar is this one. */
export function PlanningBoard({
  month,
  onMonthChange,
  nannyId,
  childId,
  activities,
  more,
}: PlanningBoardProps) {
  const text = useText();
  const format = useFormat();
  const me = useMe();
  const sections = useSections();
  const choice = useSectionChoice(childId || nannyId ? [] : sections);
  const sectionId = choice.section?.id;
  const query = useQuery<Assignment[]>(
    childId
      ? api.query('GET /api/parent/child/{id}/schedule', { id: childId, ...weeksOf(month) })
      : api.query('GET /api/assignments', { ...weeksOf(month), nannyId, sectionId }),
  );
  const assignments = query.data ?? [];
  const closureOn = useClosedDays(weeksOf(month));
  const isCrowded =
    sectionId !== undefined || new Set(assignments.map(({ child }) => child.id)).size > namesEnough;
  const freeOn = useFreePlaces(month, sectionId, isCrowded && isStaff(me) && !nannyId);
  const isFamilyView = childId !== undefined || !isStaff(me);
  const hoursOf = useHoursText(isFamilyView);
  const [pickedDay, setPickedDay] = useState<Day>();
  const [openDay, setOpenDay] = useState<Day>();
  const [addedDay, setAddedDay] = useState<Day>();

  const isOffered = (day: Day) => !childId && canPlan(me, day);
  const opened = assignments.filter(({ date }) => date === openDay);
  const isEmpty = query.isSuccess && !assignments.some(({ date }) => monthOf(date) === month);

  function describe(items: CalendarItem[]): string {
    const coming = items.filter(({ isOff }) => !isOff);
    if (!childId) return text.childCount(coming.length);
    const [planned] = assignments.filter(({ id }) => id === coming[0]?.id);
    if (planned)
      return [planned.nanny ? text.withNanny(planned.nanny.name) : text.planned, hoursOf(planned)]
        .filter(Boolean)
        .join(', ');
    return items[0] && !closureOn(items[0].date) ? text.absent : text.nothingPlanned;
  }

  function noteOn(day: Day) {
    const count = assignments.filter(({ date, absent }) => date === day && !absent).length;
    if (!isCrowded || count === 0 || closureOn(day)) return undefined;
    const free = freeOn(day);
    return {
      count,
      text: free === undefined ? '' : text.free(free),
      isAlarming: free !== undefined && free < 0,
    };
  }

  function itemOf(assignment: Assignment): CalendarItem {
    const { id, date, child, nanny, absent } = assignment;
    const ownLabel = absent ? text.away : (nanny?.name ?? capitalise(text.planned));
    return {
      id,
      date,
      label: childId ? ownLabel : child.name,
      detail: isFamilyView && !absent ? hoursOf(assignment) : undefined,
      colorId: child.id,
      isOff: absent ?? closureOn(date) !== undefined,
    };
  }

  function linksTo({ onOpen, onAdd }: ActivityLinks) {
    const plannedOn = (day: Day) => assignments.find(({ date }) => date === day);
    return {
      press: {
        labelOf: ({ label, date, detail }: CalendarItem) =>
          plannedOn(date)?.nanny
            ? text.activitiesOf(label, format.day(date))
            : [label, format.day(date), detail].filter(Boolean).join(', '),
        onPress({ date }: CalendarItem) {
          const assignment = plannedOn(date);
          if (assignment?.nanny) onOpen(assignment);
          else setOpenDay(date);
        },
      },
      add: {
        label: text.addActivity,
        isOnPhone: true,
        // The form starts from that day's nanny, so it waits for the month.
        isOffered: (day: Day) => isStaff(me) && day >= me.today && query.data !== undefined,
        onAdd: (day: Day) => onAdd({ day, assignment: plannedOn(day) }),
      },
    };
  }

  function pick(day: Day): void {
    setPickedDay(day);
    if (monthOf(day) !== month) onMonthChange(monthOf(day));
  }

  return (
    <section aria-label={text.calendar} aria-busy={query.isPending} className="card overflow-hidden">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 p-2 pb-3 sm:p-3">
        <MonthStepper month={month} today={me.today} onChange={onMonthChange} />
        <SectionFilter {...choice} /> <DayPicker onPick={pick} />
      </div>
      {query.isError && !query.data ? (
        <div className="p-3">
          <ErrorState error={query.error} onRetry={() => void query.refetch()} />
        </div>
      ) : (
        <div className={classes(query.isPending && 'animate-pulse')}>
          <MonthCalendar
            month={month}
            today={me.today}
            picked={pickedDay}
            items={assignments.map(itemOf)}
            noteOn={noteOn}
            closureOn={closureOn}
            describe={describe}
            more={more}
            onOpenDay={setOpenDay}
            {...(activities
              ? linksTo(activities)
              : { add: { label: text.plan, isOffered, onAdd: setAddedDay } })}
          />
        </div>
      )}
      {isEmpty && <p className="border-t p-3 text-center text-[15px] text-quiet">{text.emptyMonth}</p>}
      <Suspense>
        {openDay &&
          query.data &&
          (childId && opened[0] ? (
            <DetailDialog assignment={opened[0]} onClose={() => setOpenDay(undefined)} />
          ) : (
            <DayDialog
              day={openDay}
              closure={closureOn(openDay)}
              assignments={opened}
              onAdd={isOffered(openDay) ? () => setAddedDay(openDay) : undefined}
              onClose={() => setOpenDay(undefined)}
            />
          ))}
      </Suspense>
      <Suspense>
        {addedDay && (
          <AssignmentDialog date={addedDay} nannyId={nannyId} onClose={() => setAddedDay(undefined)} />
        )}
      </Suspense>
    </section>
  );
}

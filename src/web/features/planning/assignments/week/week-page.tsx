import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { useState } from 'react';
import { addDays, monthOf, type Day } from '#contract/days.ts';
import type { Week } from '#contract/features/care/week/endpoints.ts';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { minuteOfDay, spansText, type Span } from '#contract/hours.ts';
import { useOverbookingQuestion } from '#web/features/people/shared/sections/overbooking.tsx';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { WeekStepper } from '#web/features/planning/shared/week-stepper.tsx';
import { useAddressValue, useAddressWeek } from '#web/lib/address-bar.ts';
import { useClosedDays } from '#web/lib/closed-days.ts';
import { useFormat } from '#web/lib/language.ts';
import { follows } from '#web/lib/live.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { PlanButtons } from '../actions.tsx';
import { api, checkDay } from '../api.ts';
import AssignmentDialog from '../assignment-dialog.tsx';
import { useText } from '../messages/index.ts';
import { RemovalDialog } from '../removal-dialog.tsx';
import type { Scale } from './day-bar.tsx';
import { Totals, WeekTable, type WeekView } from './week-table.tsx';

/** From half an hour before the week's first arrival to half an hour after its last departure. */
function scaleOf({ days, groups }: Week): Scale {
  const planned = groups.flatMap(({ rows }) =>
    rows.flatMap((row) => row.days.flatMap(({ assignment }) => assignment?.hours ?? [])),
  );
  const minutes = [...days.flatMap(({ usualHours }) => usualHours), ...planned].flatMap(({ start, end }) => [
    minuteOfDay(start),
    minuteOfDay(end),
  ]);
  return [Math.max(0, Math.min(...minutes) - 30), Math.max(...minutes) + 30];
}

const setHours = (id: string, hours: Span[] | null, former: Span[] | null) =>
  api.call('PUT /api/assignments/{id}', { id, hours, was: { hours: former } });

function WeekBoard({ week, monday }: { week: Week; monday: Day }) {
  const texts = useText();
  const text = texts.week;
  const format = useFormat();
  const { today } = useMe();
  const choice = useSectionChoice(week.groups.flatMap(({ section }) => section ?? []));
  const [askedDay, setDay] = useAddressValue('day', { replace: true });
  const [opened, setOpened] = useState<{ childId: string; date: Day; edited?: Assignment }>();
  const [removed, setRemoved] = useState<Assignment>();
  const { agrees, question } = useOverbookingQuestion();
  const dates = week.days.map(({ date }) => date);
  const hasSections = choice.offered.length > 0;

  const resize = useAction(async ({ id, child, date, hours: former }: Assignment, hours: Span[]) => {
    if (!(await agrees(checkDay(child.id, date, hours)))) return;
    await setHours(id, hours, former ?? null);
    toast(`${child.name} · ${spansText(hours)}`, { undo: () => setHours(id, former ?? null, hours) });
  });

  const view: WeekView = {
    days: week.days,
    phoneDay: dates.find((date) => date === askedDay) ?? dates.find((date) => date === today) ?? dates[0],
    scale: scaleOf(week),
    closureOn: useClosedDays({ start: monday, end: addDays(monday, 6) }),
    onOpen: (child, { date, assignment }) => setOpened({ childId: child.id, date, edited: assignment }),
    onRemove: setRemoved,
    onResize: resize.run,
  };

  return (
    <>
      <SectionFilter {...choice} />
      <RadioChips
        hideLabel
        label={text.day}
        className="md:hidden print:hidden [&_label]:gap-1 [&_label]:px-2"
        options={dates.map((date) => ({ value: date, label: capitalise(format.shortWeekday(date)) }))}
        value={view.phoneDay ?? ''}
        onChange={setDay}
      />
      <div className="flex flex-col gap-4 print:block">
        {week.groups
          .filter(({ section }) => !choice.section || section?.id === choice.section.id)
          .map((group) => (
            <div
              key={group.section?.id ?? ''}
              className="card overflow-hidden not-first:break-before-page print:rounded-none"
            >
              <WeekTable
                group={group}
                title={group.section?.name ?? (hasSections ? text.unplaced : text.everyone)}
                view={view}
              />
            </div>
          ))}
      </div>
      {hasSections && (
        <div className="card overflow-hidden print:hidden">
          <table aria-label={text.center} className="-mt-px w-full table-fixed">
            <tbody>
              <Totals totals={week.totals} view={view} label={text.center} />
            </tbody>
          </table>
        </div>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-1 text-sm text-quiet print:hidden">
        <p className="flex items-center gap-2">
          <span className="h-4 w-8 rounded-md border border-ink/15 bg-sky" />
          {text.legend.planned}
        </p>
        <p className="flex items-center gap-2">
          <span className="h-1 w-8 rounded-full bg-brand" />
          {text.legend.real}
        </p>
        <p className="max-md:hidden">{text.help}</p>
      </div>
      {opened && (
        <AssignmentDialog
          {...opened}
          onRemove={opened.edited && (() => setRemoved(opened.edited))}
          onClose={() => setOpened(undefined)}
        />
      )}
      {removed && (
        <RemovalDialog
          assignment={removed}
          onRemoved={() => setOpened(undefined)}
          onClose={() => setRemoved(undefined)}
        />
      )}
      {question}
    </>
  );
}

export default function WeekPage() {
  const text = useText().week;
  const me = useMe();
  const [monday, setMonday] = useAddressWeek();
  const query = useQuery({
    ...api.query('GET /api/week', { date: monday }),
    enabled: isStaff(me),
    meta: follows('planning', 'absences', 'attendance', 'children'),
  });
  if (!isStaff(me)) return <ReservedPage title={text.title} reason={text.reserved} />;

  const actions = (
    <>
      <Button icon={Printer} disabled={!query.data} onClick={() => print()}>
        {text.print}
      </Button>
      <PlanButtons month={monthOf(monday)} />
    </>
  );
  return (
    <div data-prints-wide>
      <Page title={text.title} actions={actions}>
        <div className="-mt-2 flex flex-col gap-3 print:block">
          <WeekStepper monday={monday} onChange={setMonday} />
          <Loaded query={query} skeleton={<Skeleton className="h-96" count={2} />}>
            {(week) => <WeekBoard week={week} monday={monday} />}
          </Loaded>
        </div>
      </Page>
    </div>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { firstDayOf, monthOf, type Day } from '#contract/days.ts';
import { capitalise } from '#contract/format.ts';
import { splitName } from '#contract/names.ts';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { isStaff, useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { MonthCalendar, weeksOf } from '#web/ui/month-calendar.tsx';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { Page } from '#web/ui/page.tsx';
import { ErrorState } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { AssignmentDialog } from './assignment-dialog.tsx';
import { DayDialog } from './day-dialog.tsx';
import { useText } from './messages/index.ts';

export default function DashboardPage() {
  const [text, format, me] = [useText(), useFormat(), useMe()];
  const [month, setMonth] = useAddressMonth();
  const query = useQuery(api.query('GET /api/assignments', weeksOf(month)));
  const assignments = query.data ?? [];
  const [openDay, setOpenDay] = useState<Day>();
  const [addedDay, setAddedDay] = useState<Day>();

  const canPlan = (day: Day) => me.isAdmin || (isStaff(me) && day >= me.today);
  const addButton = isStaff(me) && (
    <Button
      variant="primary"
      icon={Plus}
      onClick={() => setAddedDay(month === monthOf(me.today) ? me.today : firstDayOf(month))}
    >
      {text.plan}
    </Button>
  );

  return (
    <Page
      title={text.hello(splitName(me.name).firstName)}
      tabTitle={text.dashboard}
      subtitle={capitalise(format.day(me.today))}
      actions={addButton}
    >
      <section aria-label={text.calendar} aria-busy={query.isPending} className="card overflow-hidden">
        <div className="p-2 sm:p-3">
          <MonthStepper month={month} today={me.today} onChange={setMonth} />
        </div>
        {query.isError ? (
          <ErrorState error={query.error} onRetry={() => void query.refetch()} />
        ) : (
          <MonthCalendar
            month={month}
            today={me.today}
            items={assignments.map(({ id, date, child }) => ({
              id,
              date,
              label: child.name,
              colorId: child.id,
            }))}
            describe={(items) => text.childCount(items.length)}
            more={(count) => `+${count}`}
            onOpenDay={setOpenDay}
            add={{ label: text.plan, isOffered: canPlan, onAdd: setAddedDay }}
          />
        )}
      </section>
      {openDay && (
        <DayDialog
          day={openDay}
          assignments={assignments.filter(({ date }) => date === openDay)}
          onAdd={canPlan(openDay) ? () => setAddedDay(openDay) : undefined}
          onClose={() => setOpenDay(undefined)}
        />
      )}
      {addedDay && <AssignmentDialog date={addedDay} onClose={() => setAddedDay(undefined)} />}
    </Page>
  );
}

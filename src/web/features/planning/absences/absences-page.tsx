import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { firstDayOf, monthOf, type Month } from '#contract/days.ts';
import type { Answer } from '#contract/endpoint.ts';
import type { listAbsences, ReviewedAbsence } from '#contract/features/planning/absences/endpoints.ts';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AbsenceDialog } from './absence-dialog.tsx';
import { AbsenceRow } from './absence-row.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface ReviewProps {
  month: Month;
  review: Answer<typeof listAbsences>;
  onOpen: (absence: ReviewedAbsence) => void;
}

function Review({ month, review: { absences, toQualify, isInvoiced }, onOpen }: ReviewProps) {
  const text = useText().review;
  const format = useFormat();
  const groups = [
    { title: text.pending, hint: text.pendingHint, listed: absences.filter(({ qualified }) => !qualified) },
    { title: text.done, listed: absences.filter(({ qualified }) => qualified) },
  ];
  return (
    <>
      {toQualify.length > 0 && (
        <Notice tone="warn">
          <span className="flex flex-wrap gap-x-3 gap-y-1">
            {text.elsewhere}
            {toQualify.map((other) => (
              <Link key={other.month} to={`?month=${other.month}`} className="link">
                {`${format.month(other.month)} (${other.count})`}
              </Link>
            ))}
          </span>
        </Notice>
      )}
      {isInvoiced && absences.length > 0 && (
        <Notice action={<ButtonLink to={`/payment-history?month=${month}`}>{text.seeInvoices}</ButtonLink>}>
          {text.invoiced}
        </Notice>
      )}
      {absences.length === 0 && <EmptyState icon={CalendarCheck} title={text.none} text={text.noneHint} />}
      {groups
        .filter(({ listed }) => listed.length > 0)
        .map(({ title, hint, listed }) => (
          <Section key={title(0)} title={title(listed.length)} hint={hint}>
            <ul className="divide-y">
              {listed.map((absence) => (
                <AbsenceRow key={absence.id} absence={absence} onOpen={() => onOpen(absence)} />
              ))}
            </ul>
          </Section>
        ))}
    </>
  );
}

export default function AbsencesPage() {
  const text = useText().review;
  const { today, managesPlanning, center } = useMe();
  const isInMenu = center.modules.includes('planning');
  const [month, setMonth] = useAddressMonth();
  const query = useQuery({
    ...api.query('GET /api/absences', { month }),
    enabled: managesPlanning,
    meta: follows('absences', 'attendance', 'planning'),
  });
  const [opened, setOpened] = useState<{ absence?: ReviewedAbsence }>();

  if (!managesPlanning) {
    return <ReservedPage title={text.title} reason={text.adminsOnly} />;
  }
  const add = (
    <Button icon={Plus} disabled={!query.data} onClick={() => setOpened({})}>
      {text.add}
    </Button>
  );
  return (
    <Page
      title={text.title}
      subtitle={text.subtitle}
      backTo={isInMenu ? undefined : '/aujourdhui'}
      actions={add}
    >
      <MonthStepper month={month} today={today} onChange={setMonth} />
      <Loaded query={query}>
        {(review) => <Review month={month} review={review} onOpen={(absence) => setOpened({ absence })} />}
      </Loaded>
      {opened && query.data && (
        <AbsenceDialog
          absence={opened.absence}
          day={month === monthOf(today) ? today : firstDayOf(month)}
          waitingDays={query.data.waitingDays}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Page>
  );
}

import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { useAction } from '#web/ui/use-action.ts';
import { monthOf } from '#contract/days.ts';
import { isOpen } from '#contract/features/planning/bookings/rules.ts';
import { follows } from '#web/lib/live.ts';
import { api } from './api.ts';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { RulesDialog } from './rules-dialog.tsx';
import { RoomSection } from './room-section.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { RequestTabs, ToAnswer } from '#web/features/planning/shared/requests.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { CalendarPlus, Clock, Recycle, Settings2 } from 'lucide-react';
import { Button } from '#web/ui/button.tsx';
import { BookingRow } from './booking-row.tsx';
import type { Answer } from '#contract/endpoint.ts';
import { useText } from './messages/index.ts';
import type { listBookings, Booking } from '#contract/features/planning/bookings/endpoints.ts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

type Listed = Answer<typeof listBookings>;

const rowsOf = (bookings: Booking[]) =>
  bookings.map((booking) => <BookingRow key={booking.id} booking={booking} />);

function Rows({ bookings, none }: { bookings: Booking[]; none?: string }) {
  return bookings.length > 0 ? (
    <ul className="divide-y">{rowsOf(bookings)}</ul>
  ) : (
    <p className="text-quiet">{none}</p>
  );
}

function Room({ bookable: [first, ...others] }: { bookable: Listed['children'] }) {
  const text = useText();
  return first ? (
    <RoomSection bookable={[first, ...others]} />
  ) : (
    <EmptyState icon={CalendarPlus} title={text.noChild} />
  );
}

function ForFamily({ bookings, children }: Listed) {
  const text = useText();
  const { today } = useMe();
  const offered = bookings.filter(({ status }) => status === 'offered');
  return (
    <>
      {offered.length > 0 && (
        <Section title={text.statuses.offered}>
          <Rows bookings={offered} />
        </Section>
      )}
      <Room bookable={children} />
      <Section title={text.mine}>
        <Rows
          bookings={bookings.filter(({ date, status }) => date >= today && status !== 'offered')}
          none={text.noneOfMine}
        />
      </Section>
    </>
  );
}

function ForDirection({ bookings, children, hours }: Listed) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const [month, setMonth] = useAddressMonth();
  const queue = bookings.filter(({ status }) => status === 'waiting' || status === 'offered');
  const inHours = (count = 0) => `${format.number(count)}\u00a0h`;
  return (
    <>
      <ToAnswer>{rowsOf(bookings.filter(({ status }) => status === 'requested'))}</ToAnswer>
      {queue.length > 0 && (
        <Section title={text.queue}>
          <Rows bookings={queue} />
        </Section>
      )}
      <Section
        title={text.ofMonth}
        actions={<MonthStepper month={month} today={today} onChange={setMonth} />}
      >
        <StatTiles
          inPairs
          stats={[
            { label: text.bookedHours, value: inHours(hours?.booked), icon: Clock, pastel: 'sky' },
            { label: text.wonBack, value: inHours(hours?.wonBack), icon: Recycle, pastel: 'mint' },
          ]}
        />
        <Rows
          bookings={bookings.filter(({ date, status }) => monthOf(date) === month && !isOpen(status))}
          none={text.noneThisMonth}
        />
      </Section>
      <Room bookable={children} />
    </>
  );
}

export default function BookingsPage() {
  const text = useText();
  const { managesPlanning, parentId } = useMe();
  const [month] = useAddressMonth();
  const [settings, setSettings] = useState<CenterSettings>();
  const opening = useAction(async () => setSettings(await api.call('GET /api/centers/settings')), {
    readsOnly: true,
  });
  const enabled = managesPlanning || parentId !== null;
  const query = useQuery({
    ...api.query('GET /api/bookings', { month }),
    enabled,
    meta: follows('bookings', 'planning', 'absences'),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  if (!enabled) return <ReservedPage title={text.title} reason={text.reserved} />;

  const rules = managesPlanning && (
    <Button icon={Settings2} busy={opening.busy} onClick={() => opening.run()}>
      {text.rules.open}
    </Button>
  );
  return (
    <Page
      title={text.title}
      subtitle={managesPlanning ? text.forDirection : text.forFamilies}
      actions={rules}
      tabs={<RequestTabs current="bookings" />}
    >
      <Loaded query={query}>
        {(listed) => (managesPlanning ? <ForDirection {...listed} /> : <ForFamily {...listed} />)}
      </Loaded>
      {settings && <RulesDialog settings={settings} onClose={() => setSettings(undefined)} />}
    </Page>
  );
}

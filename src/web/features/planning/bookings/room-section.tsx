import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useAddressValue, useAddressWeek } from '#web/lib/address-bar.ts';
import { follows } from '#web/lib/live.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { WeekStepper } from '#web/features/planning/shared/week-stepper.tsx';
import { SelectField, optionsOf } from '#web/ui/choice-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import type { BookableDay } from '#contract/features/planning/bookings/endpoints.ts';
import { AskDialog, type BookedChild } from './ask-dialog.tsx';
import { useText } from './messages/index.ts';
import { type Span, midday } from '#contract/hours.ts';

const looks = {
  room: 'bg-mint text-good hover:brightness-95',
  full: 'bg-butter text-warn hover:brightness-95',
  planned: 'bg-sunken text-quiet',
};

/** A week's half-days, each a button that asks for it. */
export function RoomSection({ bookable }: { bookable: [BookedChild, ...BookedChild[]] }) {
  const text = useText();
  const format = useFormat();
  const { managesPlanning } = useMe();
  const [week, setWeek] = useAddressWeek();
  const [childId, setChildId] = useAddressValue('child', { replace: true });
  const [wish, setWish] = useState<{ day: BookableDay; half: Span }>();
  const child = bookable.find(({ id }) => id === childId) ?? bookable[0];
  const query = useQuery({
    ...api.query('GET /api/bookings/room', { childId: child.id, week }),
    meta: follows('bookings', 'planning', 'absences'),
    staleTime: 0,
  });
  const picker = bookable.length > 1 && (
    <SelectField
      label={text.child}
      hideLabel
      className="max-sm:w-full"
      options={optionsOf(bookable)}
      value={child.id}
      onChange={setChildId}
    />
  );

  return (
    <Section title={managesPlanning ? text.bookFor : text.room} actions={picker}>
      <WeekStepper monday={week} onChange={setWeek} />
      <Loaded query={query} skeleton={<Skeleton className="h-80 md:h-36" />}>
        {(days) => (
          <ul className="grid gap-2 md:auto-cols-fr md:grid-flow-col">
            {days.map((day) => (
              <li key={day.date} className="flex gap-2 md:flex-col">
                <p className="shrink-0 text-sm leading-tight font-semibold max-md:w-16 max-md:self-center md:text-center">
                  {capitalise(format.shortWeekday(day.date))}{' '}
                  <span className="font-normal text-quiet max-md:block">{format.shortDay(day.date)}</span>
                </p>
                {day.obstacle && (
                  <p className="hatched grid min-h-14 grow place-items-center rounded-xl border px-2 text-center text-sm text-quiet">
                    <span className="rounded bg-surface px-1">{text.obstacles[day.obstacle]}</span>
                  </p>
                )}
                {day.halves.map((half) => (
                  <button
                    key={half.start}
                    type="button"
                    disabled={half.state === 'planned'}
                    onClick={() => setWish({ day, half })}
                    className={`flex min-h-14 flex-1 flex-col items-center justify-center rounded-xl px-1 text-sm leading-tight ${looks[half.state]}`}
                  >
                    <span className="sr-only">{format.day(day.date)}, </span>
                    <span className="text-ink">
                      {half.start < midday ? text.morning : text.afternoon}
                    </span>{' '}
                    <span className="font-bold">{text.states[half.state]}</span>
                  </button>
                ))}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {wish && <AskDialog child={child} {...wish} onClose={() => setWish(undefined)} />}
    </Section>
  );
}

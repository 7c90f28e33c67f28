import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { isDay } from '#contract/days.ts';
import type { Team } from '#contract/features/care/staffing/endpoints.ts';
import { walkingAgeInMonths } from '#contract/features/care/staffing/rules.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { api } from './api.ts';
import { MemberRow } from './member-row.tsx';
import { useText } from './messages/index.ts';
import { PendingSwitch } from './pending-switch.tsx';
import { ShiftDialog, type ShiftSubject } from './shift-dialog.tsx';

function Walkers({ listed }: { listed: Team['children'] }) {
  const text = useText().walking;
  return (
    <Section title={text.title} hint={text.hint(walkingAgeInMonths)}>
      <ul className="grid gap-x-10 sm:grid-cols-2 xl:grid-cols-3">
        {listed.map(({ id, name, walks, isFromAge, isHere }) => {
          const remarks = [isHere && text.here, isFromAge && text.fromAge].filter(Boolean).join(' · ');
          const label = (
            <span className="block py-1.5 leading-tight">
              {name} <span className="block text-sm font-normal text-quiet">{remarks}</span>
            </span>
          );
          return (
            <li key={id} className="min-w-0 content-center border-t">
              <PendingSwitch
                label={label}
                value={walks}
                save={(next) => api.call('PUT /api/children/{id}/walking', { id, walks: next })}
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export function TeamSections({ showsWalkers }: { showsWalkers: boolean }) {
  const text = useText().team;
  const format = useFormat();
  const { today, managesCare } = useMe();
  const [given, setDate] = useAddressValue('date', { replace: true });
  const date = isDay(given) && given < today ? given : today;
  // A day that is half typed must stay in the field, though it is not yet one to show.
  const [typed, setTyped] = useState<string>();
  const query = useQuery({
    ...api.query('GET /api/staffing/team', { date }),
    meta: follows('staffing', 'attendance'),
    placeholderData: keepPreviousData,
  });
  const [edited, setEdited] = useState<ShiftSubject>();

  function chooseDay(day: string): void {
    setTyped(day);
    if (isDay(day)) setDate(day < today ? day : '');
  }
  const dayField = (
    <TextField
      label={text.day}
      hideLabel
      type="date"
      max={today}
      value={typed ?? date}
      onChange={chooseDay}
      onBlur={() => setTyped(undefined)}
    />
  );

  return (
    <Loaded query={query}>
      {({ members, forgotten, children }) => (
        <>
          <Section title={managesCare ? text.shifts : text.ownShifts} actions={dayField}>
            {forgotten.map(({ person, ...shift }) => (
              <Notice
                key={shift.id}
                tone="warn"
                action={
                  managesCare && (
                    <Button onClick={() => setEdited({ person, shift, date: shift.date })}>
                      {text.correct}
                    </Button>
                  )
                }
              >
                {text.forgotten(person.name, format.day(shift.date))}
              </Notice>
            ))}
            <ul className="divide-y" inert={query.isPlaceholderData}>
              {members.map((person) => (
                <MemberRow
                  key={person.id}
                  member={person}
                  isToday={date === today}
                  onEdit={(shift) => setEdited({ person, shift, date })}
                />
              ))}
            </ul>
          </Section>
          {showsWalkers && children.length > 0 && <Walkers listed={children} />}
          {edited && <ShiftDialog {...edited} onClose={() => setEdited(undefined)} />}
        </>
      )}
    </Loaded>
  );
}

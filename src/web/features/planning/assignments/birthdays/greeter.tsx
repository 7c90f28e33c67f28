import { useQuery } from '@tanstack/react-query';
import { Suspense, useState } from 'react';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';
import { recall, remember } from '#web/lib/storage.ts';
import { api } from '../api.ts';

const BirthdayDialog = lazyWithTexts(() => import('./birthday-dialog.tsx'));

function TodaysGreeter({ centerId, today }: { centerId: string; today: string }) {
  const seenKey = `birthdays_seen_${centerId}`;
  const [isDue, setDue] = useState(() => recall(seenKey) !== today);
  const { data } = useQuery({
    ...api.query('GET /api/centers/{id}/birthdays/today', { id: centerId }),
    queryKey: ['birthdays', centerId, today],
    // Asked once a visit, so that the dialog never springs up in the middle of a task.
    staleTime: 'static',
    enabled: isDue,
  });
  if (!isDue || !data?.birthdays.length) return null;

  function close(): void {
    remember(seenKey, today);
    setDue(false);
  }

  return (
    <Suspense>
      <BirthdayDialog birthdays={data.birthdays} onClose={close} />
    </Suspense>
  );
}

/** Celebrates the day's birthdays, once a day for each centre on this device. */
export function BirthdayGreeter() {
  const { centerId, today } = useMe();
  return <TodaysGreeter key={today} centerId={centerId} today={today} />;
}

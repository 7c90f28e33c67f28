import { Suspense, useState } from 'react';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { ChildSchedule } from '#web/features/planning/assignments/child-schedule.tsx';
import type { ChildDay } from '#web/features/planning/assignments/planning-board.tsx';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';

const NannyDayDialog = lazyWithTexts(() => import('#web/features/care/activities/nanny-day-dialog.tsx'));
const ActivityForm = lazyWithTexts(() => import('#web/features/care/activities/activity-form.tsx'));

export default function ChildSchedulePage() {
  const me = useMe();
  const [opened, setOpened] = useState<Assignment>();
  const [added, setAdded] = useState<ChildDay>();
  const canAddTo = ({ date, departed }: Assignment) => isStaff(me) && date >= me.today && !departed;
  return (
    <>
      <ChildSchedule activities={{ onOpen: setOpened, onAdd: setAdded }} />
      <Suspense>
        {opened?.nanny && (
          <NannyDayDialog
            nanny={opened.nanny}
            day={opened.date}
            onAdd={canAddTo(opened) ? () => setAdded({ day: opened.date, assignment: opened }) : undefined}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Suspense>
      <Suspense>
        {added && (
          <ActivityForm
            date={added.day}
            nanny={added.assignment?.departed ? undefined : (added.assignment?.nanny ?? undefined)}
            onClose={() => setAdded(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}

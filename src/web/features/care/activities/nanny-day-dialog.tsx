import { useQuery } from '@tanstack/react-query';
import { Lock, Palette, Plus } from 'lucide-react';
import { useState } from 'react';
import { mondayOf, type Day } from '#contract/days.ts';
import type { Named } from '#contract/fields.ts';
import { capitalise } from '#contract/format.ts';
import { isRefused } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { ActivityCard } from './activity-card.tsx';
import { api } from './api.ts';
import { DetailDialog } from './detail-dialog.tsx';
import { useText } from './messages/index.ts';

interface NannyDayProps {
  nanny: Named;
  day: Day;
  onAdd?: () => void;
  onClose: () => void;
}

export default function NannyDayDialog({ nanny, day, onAdd, onClose }: NannyDayProps) {
  const text = useText();
  const format = useFormat();
  const query = useQuery(
    api.query('GET /api/nannies/{id}/schedules', { id: nanny.id, start: day, end: day }),
  );
  const [openedId, setOpenedId] = useState<string>();
  const opened = query.data?.find(({ id }) => id === openedId);

  const footer = !isRefused(query.error) && (
    <>
      <ButtonLink to={`/activites?week=${mondayOf(day)}`}>{text.nannyDay.openWeek}</ButtonLink>
      {onAdd && (
        <Button variant="primary" icon={Plus} onClick={onAdd}>
          {text.add}
        </Button>
      )}
    </>
  );

  return (
    <Dialog
      title={text.nannyDay.title(nanny.name)}
      subtitle={capitalise(format.day(day))}
      width="narrow"
      footer={footer}
      onClose={onClose}
    >
      {isRefused(query.error) ? (
        <EmptyState icon={Lock} title={text.refused} text={query.error.message} />
      ) : (
        <Loaded query={query} skeleton={<Skeleton className="h-17" count={2} />}>
          {(activities) =>
            activities.length === 0 ? (
              <EmptyState icon={Palette} title={text.nannyDay.empty} />
            ) : (
              activities.map((activity) => (
                <ActivityCard key={activity.id} activity={activity} onOpen={() => setOpenedId(activity.id)} />
              ))
            )
          }
        </Loaded>
      )}
      {opened && <DetailDialog activity={opened} onClose={() => setOpenedId(undefined)} />}
    </Dialog>
  );
}

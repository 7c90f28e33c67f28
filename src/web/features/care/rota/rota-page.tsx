import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useAddressWeek } from '#web/lib/address-bar.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { follows } from '#web/lib/live.ts';
import { api, publishedQuery } from './api.ts';
import { WeekTable } from './week-table.tsx';
import { WeekStepper } from '#web/features/planning/shared/week-stepper.tsx';
import { Suspense } from 'react';
import { RotaFrame } from './frame.tsx';
import { OwnShifts } from './own-shifts.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import type { Day } from '#contract/days.ts';
import { CalendarClock } from 'lucide-react';
import { ButtonLink } from '#web/ui/button.tsx';

const WeekEditor = lazyWithTexts(() => import('./week/editor.tsx'));

function Published({ week }: { week: Day }) {
  const text = useText();
  return (
    <Loaded query={useQuery(publishedQuery(week))}>
      {(rota) =>
        rota.isPublished ? (
          <>
            <OwnShifts week={week} />
            <WeekTable week={week} {...rota} />
          </>
        ) : (
          <EmptyState icon={CalendarClock} title={text.notPublished} />
        )
      }
    </Loaded>
  );
}

function Drafted({ week }: { week: Day }) {
  const text = useText();
  const query = useQuery({
    ...api.query('GET /api/rota/weeks/{week}', { week }),
    meta: follows('rota', 'planning', 'absences', 'children'),
  });
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-144" />}>
      {(rota) =>
        rota.people.length === 0 ? (
          <EmptyState
            icon={CalendarClock}
            title={text.noTeam}
            action={<ButtonLink to="/nannies">{text.toTeam}</ButtonLink>}
          />
        ) : (
          <Suspense fallback={<Skeleton className="h-144" />}>
            <WeekEditor key={rota.week} rota={rota} />
          </Suspense>
        )
      }
    </Loaded>
  );
}

export default function RotaPage() {
  const text = useText();
  const { managesCare } = useMe();
  const [week, setWeek] = useAddressWeek();
  return (
    <RotaFrame title={text.title}>
      <WeekStepper monday={week} onChange={setWeek} />
      {managesCare ? <Drafted week={week} /> : <Published week={week} />}
    </RotaFrame>
  );
}

import { useQuery } from '@tanstack/react-query';
import { CalendarRange, HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { capitalise } from '#contract/format.ts';
import { splitName } from '#contract/names.ts';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { PlanButtons, TakeAwayButtons } from './actions.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { Checklist } from './overview/checklist.tsx';
import { Family } from './overview/family.tsx';
import { Figures } from './overview/figures.tsx';
import { PlanningBoard } from './planning-board.tsx';

interface DashboardProps {
  /** Goes above the planning. */
  children?: ReactNode;
}

function Dashboard({ children }: DashboardProps) {
  const text = useText();
  const format = useFormat();
  const { name, today, managesCenter } = useMe();
  const [month, setMonth] = useAddressMonth();
  const query = useQuery(api.query('GET /api/dashboard', { todo: 'true' }));
  return (
    <Page
      title={text.hello(splitName(name).firstName)}
      tabTitle={text.dashboard}
      subtitle={capitalise(format.day(today))}
      actions={managesCenter && <PlanButtons month={month} />}
    >
      {children}
      <Loaded query={query} skeleton={managesCenter ? <Figures /> : <Skeleton className="h-22" />}>
        {(figures) =>
          managesCenter ? (
            <>
              <Checklist figures={figures} />
              <Figures figures={figures} />
            </>
          ) : (
            <Family family={figures.family} />
          )
        }
      </Loaded>
      <PlanningBoard month={month} onMonthChange={setMonth} more={(count) => `+${count}`} />
      <TakeAwayButtons isOwn={!managesCenter}>
        {managesCenter && (
          <ButtonLink variant="quiet" icon={CalendarRange} to="/planning">
            {text.week.open}
          </ButtonLink>
        )}
        {managesCenter && (
          <ButtonLink variant="quiet" icon={HeartHandshake} to={`/mon-planning?month=${month}`}>
            {text.byNanny}
          </ButtonLink>
        )}
      </TakeAwayButtons>
    </Page>
  );
}

export function DashboardPage({ children }: DashboardProps) {
  const { search } = useLocation();
  return useMe().role === 'nanny' ? (
    <Navigate to={{ pathname: '/mon-planning', search }} replace />
  ) : (
    <Dashboard>{children}</Dashboard>
  );
}

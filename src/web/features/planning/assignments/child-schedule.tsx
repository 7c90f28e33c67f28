import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { TakeAwayButtons } from './actions.tsx';
import { api } from './api.ts';
import { Found } from './found.tsx';
import { useText } from './messages/index.ts';
import { PlanningBoard, type ActivityLinks } from './planning-board.tsx';

export function ChildSchedule({ activities }: { activities: ActivityLinks }) {
  const text = useText();
  const me = useMe();
  const { childId = '' } = useParams();
  const [month, setMonth] = useAddressMonth();
  const query = useQuery(api.query('GET /api/children/{id}', { id: childId }));
  return (
    <Page
      title={query.data ? text.planningOf(query.data.name) : text.planning}
      tabTitle={text.planning}
      backTo={isStaff(me) ? '/children' : '/parent'}
    >
      <Found query={query} missing={text.childMissing} skeleton={<Skeleton className="h-144" />}>
        {({ id, parents }) => (
          <>
            <PlanningBoard
              month={month}
              onMonthChange={setMonth}
              childId={id}
              activities={activities}
              more={text.andOthers}
            />
            <TakeAwayButtons
              isOwn={!isStaff(me) || parents?.some((parent) => parent.id === me.parentId) === true}
            />
          </>
        )}
      </Found>
    </Page>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, hasReports, isNotFound } from './api.ts';
import { useText } from './messages/index.ts';
import { ClosedReports, ReportsView } from './reports-view.tsx';

export default function ChildReportsPage() {
  const text = useText();
  const me = useMe();
  const { childId = '' } = useParams();
  const child = useQuery(api.query('GET /api/children/{id}', { id: childId }));
  const backTo = isStaff(me) ? '/children' : '/parent';

  if (isNotFound(child.error) || (child.data && !hasReports(child.data)))
    return <ClosedReports backTo={backTo} />;
  if (child.data) return <ReportsView key={childId} child={child.data} backTo={backTo} />;
  return (
    <Page title={text.title} backTo={backTo}>
      <Loaded query={child} skeleton={<Skeleton className="h-44" count={2} />}>
        {() => null}
      </Loaded>
    </Page>
  );
}

import { useQuery } from '@tanstack/react-query';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { api, hasReports } from './api.ts';
import { ClosedReports, ReportsView } from './reports-view.tsx';

export default function ReportsPage() {
  const me = useMe();
  const { data: children = [] } = useQuery(api.query('GET /api/children'));
  const choices = children.filter(hasReports);
  const hasNoAuthority = !isStaff(me) && children.length > 0 && choices.length === 0;
  return hasNoAuthority ? <ClosedReports /> : <ReportsView choices={choices} />;
}

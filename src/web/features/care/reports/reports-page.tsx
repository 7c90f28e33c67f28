import { useFollowedChildren } from '#web/features/people/shared/followed-children.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { hasReports } from './api.ts';
import { ClosedReports, ReportsView } from './reports-view.tsx';

export default function ReportsPage() {
  const me = useMe();
  const { data: children = [] } = useFollowedChildren();
  const choices = children.filter(hasReports);
  const hasNoAuthority = !isStaff(me) && children.length > 0 && choices.length === 0;
  return hasNoAuthority ? <ClosedReports /> : <ReportsView choices={choices} />;
}

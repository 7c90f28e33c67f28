import { followsChildren } from '#web/lib/pages.ts';
import { FirstRun } from '#web/features/office/fit/first-run.tsx';
import { TodoList } from '#web/features/office/todo/todo-list.tsx';
import { DashboardPage } from '#web/features/planning/assignments/dashboard-page.tsx';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';

const ParentHome = lazyWithTexts(() => import('./parent-home.tsx'));

const OverviewPage = lazyWithTexts(() => import('#web/features/office/centers/overview-page.tsx'));

/** A director's dashboard loads nothing of the parent's. */
export default function HomePage() {
  const me = useMe();
  if (!followsChildren(me)) return <OverviewPage />;
  return me.role === 'parent' ? (
    <ParentHome />
  ) : (
    <DashboardPage>
      <FirstRun />
      <TodoList />
    </DashboardPage>
  );
}

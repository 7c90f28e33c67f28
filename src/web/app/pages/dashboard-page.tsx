import { FirstRun } from '#web/features/office/fit/first-run.tsx';
import { TodoList } from '#web/features/office/todo/todo-list.tsx';
import { DashboardPage } from '#web/features/planning/assignments/dashboard-page.tsx';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';

const ParentHome = lazyWithTexts(() => import('./parent-home.tsx'));

/** A director's dashboard loads nothing of the parent's. */
export default function HomePage() {
  return useMe().role === 'parent' ? (
    <ParentHome />
  ) : (
    <DashboardPage>
      <FirstRun />
      <TodoList />
    </DashboardPage>
  );
}

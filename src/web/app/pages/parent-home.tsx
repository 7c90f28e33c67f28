import { MessagesSquare } from 'lucide-react';
import { ButtonLink } from '#web/ui/button.tsx';
import { useText } from '../messages/index.ts';
import type { Timeline } from '#contract/features/care/daily-log/child-day-endpoints.ts';
import { TodayCards } from '#web/features/care/daily-log/today-cards.tsx';
import { TodoList } from '#web/features/office/todo/todo-list.tsx';
import { AwaitedConsent } from '#web/features/people/children/awaited-consent.tsx';
import { DeclareButton } from '#web/features/planning/absences/declare-button.tsx';
import { DashboardPage } from '#web/features/planning/assignments/dashboard-page.tsx';

function WriteLink({ childId }: { childId: string }) {
  return (
    <ButtonLink icon={MessagesSquare} to="/messages" state={{ childId }}>
      {useText().profile.write}
    </ButtonLink>
  );
}

const actionsFor = ({ childId, name, status }: Timeline) => (
  <>
    <DeclareButton child={{ id: childId, name, status }} />
    <WriteLink childId={childId} />
    <AwaitedConsent childId={childId} />
  </>
);

export default function ParentHome() {
  return (
    <DashboardPage>
      <TodoList />
      <TodayCards extraFor={actionsFor} />
    </DashboardPage>
  );
}

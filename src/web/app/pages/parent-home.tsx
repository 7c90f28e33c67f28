import { DeclareButton } from '#web/features/absences/declare-button.tsx';
import { TodayCards } from '#web/features/child-day/today-cards.tsx';
import { DashboardPage } from '#web/features/planning/dashboard-page.tsx';

export default function ParentHome() {
  return (
    <DashboardPage>
      <TodayCards extraFor={({ childId, name }) => <DeclareButton child={{ id: childId, name }} />} />
    </DashboardPage>
  );
}

import type { Timeline } from '#contract/features/care/day/child-endpoints.ts';
import { DeclareButton } from '#web/features/planning/absences/declare-button.tsx';
import { DashboardPage } from '#web/features/planning/assignments/dashboard-page.tsx';
import { AwaitedConsent } from '#web/features/people/children/awaited-consent.tsx';
import { TodayCards } from '#web/features/care/day/child/today-cards.tsx';

const actionsFor = ({ childId, name, status }: Timeline) => (
  <>
    <DeclareButton child={{ id: childId, name, status }} />
    <AwaitedConsent childId={childId} />
  </>
);

export default function ParentHome() {
  return (
    <DashboardPage>
      <TodayCards extraFor={actionsFor} />
    </DashboardPage>
  );
}

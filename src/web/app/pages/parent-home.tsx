import type { Timeline } from '#contract/features/child-day/endpoints.ts';
import { DeclareButton } from '#web/features/absences/declare-button.tsx';
import { TodayCards } from '#web/features/child-day/today-cards.tsx';
import { AwaitedConsent } from '#web/features/children/awaited-consent.tsx';
import { DashboardPage } from '#web/features/planning/dashboard-page.tsx';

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

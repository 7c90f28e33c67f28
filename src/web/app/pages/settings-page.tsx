import { Mails } from 'lucide-react';
import { AssistantSection } from '#web/features/assistant/data-section.tsx';
import { ClosuresSection } from '#web/features/closures/closures-section.tsx';
import { PushToggle } from '#web/features/push/push-toggle.tsx';
import Settings from '#web/features/settings/settings-page.tsx';
import { StructureSection } from '#web/features/staffing/structure-section.tsx';
import { PlanSection } from '#web/features/subscriptions/plan-section.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { useText } from '../messages/index.ts';

export default function SettingsPage() {
  const text = useText();
  const emailLog = (
    <ButtonLink to="/admin/emaillogs" icon={Mails}>
      {text.emailLog}
    </ButtonLink>
  );
  const centerSettings = (
    <>
      <StructureSection />
      <ClosuresSection />
      <AssistantSection />
      <PlanSection />
    </>
  );
  return (
    <Settings notificationSettings={<PushToggle />} centerSettings={centerSettings} adminActions={emailLog} />
  );
}

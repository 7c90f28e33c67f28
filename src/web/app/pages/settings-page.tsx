import { useMe } from '#web/lib/session.ts';
import { SecondFactorSection } from '#web/features/identity/second-factor/section.tsx';
import { OtherCentersSection } from '#web/features/office/centers/opening.tsx';
import { Mails, Tablet } from 'lucide-react';
import { StructureSection } from '#web/features/care/staffing/structure-section.tsx';
import { PlanSection } from '#web/features/hosting/subscriptions/plan-section.tsx';
import { PushToggle } from '#web/features/identity/push/push-toggle.tsx';
import { AssistantSection } from '#web/features/office/assistant/data-section.tsx';
import { FitSection } from '#web/features/office/fit/fit-section.tsx';
import Settings from '#web/features/office/settings/settings-page.tsx';
import { ClosuresSection } from '#web/features/planning/closures/closures-section.tsx';
import { OpeningSection } from '#web/features/planning/occupancy/opening-section.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { useText } from '../messages/index.ts';

export default function SettingsPage() {
  const text = useText();
  const { center } = useMe();
  const actions = (
    <>
      {center.modules.includes('door') && (
        <ButtonLink to="/tablet" icon={Tablet}>
          {text.tablet}
        </ButtonLink>
      )}
      <ButtonLink to="/admin/emaillogs" icon={Mails}>
        {text.emailLog}
      </ButtonLink>
    </>
  );
  const centerSettings = (
    <>
      <FitSection />
      <StructureSection />
      <OpeningSection />
      <ClosuresSection />
      <AssistantSection />
      <PlanSection /> <OtherCentersSection />
    </>
  );
  return (
    <Settings
      notificationSettings={<PushToggle />}
      signInSettings={<SecondFactorSection />}
      centerSettings={centerSettings}
      adminActions={actions}
    />
  );
}

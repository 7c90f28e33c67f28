import { Mails } from 'lucide-react';
import { PushToggle } from '#web/features/push/push-toggle.tsx';
import Settings from '#web/features/settings/settings-page.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { useText } from '../messages/index.ts';

export default function SettingsPage() {
  const text = useText();
  const emailLog = (
    <ButtonLink to="/admin/emaillogs" icon={Mails}>
      {text.emailLog}
    </ButtonLink>
  );
  return <Settings notificationSettings={<PushToggle />} adminActions={emailLog} />;
}

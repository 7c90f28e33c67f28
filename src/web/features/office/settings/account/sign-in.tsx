import { FolderDown, KeyRound, LogOut, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useSignOut } from '#web/features/identity/shared/sign-out/use-sign-out.tsx';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { useText } from '../messages/index.ts';
import { SettingRow } from '../setting-row.tsx';
import { DeletionDialog } from './deletion-dialog.tsx';
import { PasswordDialog } from './password-dialog.tsx';

export function SignIn() {
  const { signIn: text, password, data, deletion, demoLocked } = useText();
  const { managesCenter, center } = useMe();
  const { isDemo } = center;
  const [dialog, setDialog] = useState<'password' | 'deletion'>();
  const close = () => setDialog(undefined);
  const leaving = useSignOut();

  return (
    <Section title={text.title}>
      <SettingRow title={password.title} hint={isDemo ? demoLocked : password.hint}>
        <Button icon={KeyRound} disabled={isDemo} onClick={() => setDialog('password')}>
          {password.change}
        </Button>
      </SettingRow>
      <SettingRow title={text.signOutTitle} hint={text.signOutHint}>
        <Button icon={LogOut} busy={leaving.busy} onClick={() => leaving.run()}>
          {text.signOut}
        </Button>
      </SettingRow>
      <SettingRow title={data.title} hint={managesCenter ? data.adminHint : data.hint}>
        <ButtonLink to="/settings/data" icon={FolderDown}>
          {data.open}
        </ButtonLink>
      </SettingRow>
      <hr />
      <SettingRow title={deletion.title} hint={isDemo ? demoLocked : deletion.hint}>
        <Button
          variant="dangerQuiet"
          icon={Trash2}
          className="border border-bad/40"
          disabled={isDemo}
          onClick={() => setDialog('deletion')}
        >
          {deletion.open}
        </Button>
      </SettingRow>
      {leaving.warning}
      {dialog === 'password' && <PasswordDialog onClose={close} />}
      {dialog === 'deletion' && <DeletionDialog onClose={close} />}
    </Section>
  );
}

import { Cookie } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { useLanguage } from '#web/lib/language.ts';
import { chooseLanguage, useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { LanguageSwitch } from '#web/ui/language-switch.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { SavedSwitch } from '../saved-switch.tsx';
import { SettingRow } from '../setting-row.tsx';
import { Devices } from './devices.tsx';
import { Profile } from './profile.tsx';
import { SignIn } from './sign-in.tsx';

export function AccountTab({
  notificationSettings,
  signInSettings,
}: {
  notificationSettings?: ReactNode;
  signInSettings?: ReactNode;
}) {
  const text = useText().preferences;
  const ui = useUiText();
  const me = useMe();
  const language = useLanguage();
  return (
    <>
      <Profile />
      <Section title={text.title}>
        <SettingRow title={ui.language} hint={text.languageHint}>
          <LanguageSwitch onChoose={chooseLanguage} />
        </SettingRow>
        <SavedSwitch
          label={text.email}
          hint={text.emailHint}
          value={me.notifyByEmail}
          save={(notifyByEmail) => api.call('PUT /api/user/me', { notifyByEmail })}
        />
        {notificationSettings}
        <SettingRow title={text.cookies} hint={text.cookiesHint}>
          <ButtonLink reloadDocument icon={Cookie} to={`${addressIn(language, '/confidentialite')}#cookies`}>
            {text.changeCookies}
          </ButtonLink>
        </SettingRow>
      </Section>
      {signInSettings} <Devices />
      <SignIn />
    </>
  );
}

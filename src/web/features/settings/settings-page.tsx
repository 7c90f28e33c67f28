import { useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { CenterTab } from './center/center-tab.tsx';
import { useText } from './messages/index.ts';

export default function SettingsPage() {
  const [text, me] = [useText(), useMe()];
  return <Page title={text.title}>{me.isAdmin && <CenterTab />}</Page>;
}

import { useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { useText } from './messages/index.ts';
import { MonthAttestations } from './month-attestations.tsx';
import { YearReport } from './year-report.tsx';

export default function AllowancesPage() {
  const [text, { isAdmin }] = [useText(), useMe()];
  return (
    <Page title={text.title} subtitle={text.subtitle}>
      {isAdmin && <YearReport />}
      <MonthAttestations />
    </Page>
  );
}

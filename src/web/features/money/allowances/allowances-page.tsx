import { useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { useText } from './messages/index.ts';
import { MonthAttestations } from './month-attestations.tsx';
import { YearReport } from './year-report.tsx';

export default function AllowancesPage() {
  const text = useText();
  const { managesMoney, parentId } = useMe();
  if (!managesMoney && parentId === null) return <ReservedPage title={text.title} reason={text.reserved} />;
  return (
    <Page title={text.title} subtitle={text.subtitle}>
      {managesMoney && <YearReport />}
      <MonthAttestations />
    </Page>
  );
}

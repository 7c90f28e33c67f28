import type { ReactNode } from 'react';
import { monthNumberOf, yearOf } from '#contract/days.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useAddressYear, YearStepper } from '#web/ui/year-stepper.tsx';
import { Books } from './books.tsx';
import { Certificates } from './certificates.tsx';
import { Cotisations } from './cotisations.tsx';
import { Journals } from './journals.tsx';
import { useText } from './messages/index.ts';

/** Tax returns are due by June. */
const lastMonthOfTaxSeason = 6;

export function PapersPage({ moreFor }: { moreFor: (year: number) => ReactNode }) {
  const text = useText();
  const me = useMe();
  const [year, setYear] = useAddressYear();
  const hasCertificates = me.managesMoney || me.parentId !== null;
  const wantsLastYear =
    hasCertificates && year === yearOf(me.today) && monthNumberOf(me.today) <= lastMonthOfTaxSeason;

  return (
    <Page
      title={me.managesMoney ? text.titleForOffice : text.title}
      subtitle={text.subtitles[me.managesMoney ? 'admin' : 'others']}
      backTo="/payment-history"
      actions={<YearStepper year={year} onChange={setYear} />}
    >
      {wantsLastYear && (
        <Notice action={<Button onClick={() => setYear(year - 1)}>{text.seeYear(year - 1)}</Button>}>
          {text.taxSeason(year - 1)}
        </Notice>
      )}
      {me.managesMoney && (
        <>
          <Books year={year} />
          <Journals key={year} year={year} />
        </>
      )}
      {hasCertificates && <Certificates year={year} />}
      {moreFor(year)}
      <Cotisations year={year} />
    </Page>
  );
}

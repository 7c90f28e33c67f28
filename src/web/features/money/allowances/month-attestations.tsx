import { useQuery } from '@tanstack/react-query';
import { FileBadge } from 'lucide-react';
import {
  addMonths,
  firstDayOf,
  isMonth,
  monthNumberOf,
  monthOf,
  yearOf,
  type Day,
  type Month,
} from '#contract/days.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { AttestationList } from './attestation-list.tsx';
import { useText } from './messages/index.ts';

const listOf = (month: Month) =>
  api.query('GET /api/allowances/cmg', { year: yearOf(month), month: monthNumberOf(month) });

/** Last month, the latest that can have invoices. Until it is closed, the one before. */
function useLatestMonth(today: Day, enabled: boolean): Month {
  const last = addMonths(monthOf(today), -1);
  const before = addMonths(monthOf(today), -2);
  const isEmpty = useQuery({ ...listOf(last), enabled }).data?.length === 0;
  const earlier = useQuery({ ...listOf(before), enabled }).data;
  return isEmpty && earlier?.length ? before : last;
}

export function MonthAttestations() {
  const text = useText().cmg;
  const format = useFormat();
  const { today, managesMoney } = useMe();
  const [chosen, setMonth] = useAddressValue('month');
  const latest = useLatestMonth(today, !isMonth(chosen));
  const month = isMonth(chosen) ? chosen : latest;
  const query = useQuery(listOf(month));
  const toInvoices = <ButtonLink to={`/payment-history?month=${month}`}>{text.toInvoices}</ButtonLink>;

  return (
    <Section title={text.title} hint={text.hint}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <MonthStepper month={month} today={firstDayOf(month)} onChange={setMonth} />
        {managesMoney && Boolean(query.data?.length) && (
          <DownloadButton
            className="max-sm:w-full"
            download={() => api.download('GET /api/allowances/cmg/{month}/zip', { month })}
          >
            {text.all}
          </DownloadButton>
        )}
      </div>
      <Loaded query={query} skeleton={<Skeleton className="h-32" />}>
        {(attestations) =>
          attestations.length === 0 ? (
            <EmptyState
              icon={FileBadge}
              title={text.empty(format.month(month))}
              text={text.emptyText}
              action={toInvoices}
            />
          ) : (
            <AttestationList attestations={attestations} />
          )
        }
      </Loaded>
    </Section>
  );
}

import { useMe } from '#web/lib/session.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useAction } from '#web/ui/use-action.ts';
import { isSame } from '#web/lib/merge.ts';
import { api, applicationsQuery } from './api.ts';
import { admissionsPath, nextSchoolYear } from '#contract/features/office/admissions/rules.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { ProposalLists } from './proposal-lists.tsx';
import { ProposalFigures } from './proposal-figures.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { Link } from 'react-router';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { isDay } from '#contract/days.ts';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { Button } from '#web/ui/button.tsx';
import { AdmissionsPage } from './admissions-page.tsx';
import { useText } from './messages/index.ts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

function Proposing() {
  const text = useText().proposal;
  const { today } = useMe();
  const [from, setFrom] = useAddressValue('from', { replace: true });
  const [until, setUntil] = useAddressValue('until', { replace: true });
  const [renewals, setRenewals] = useAddressValue('renewals', { replace: true });
  const usual = nextSchoolYear(today);
  const asked = {
    from: isDay(from) ? from : usual.from,
    until: isDay(until) ? until : usual.until,
    assumesRenewals: renewals !== 'no',
  };
  const list = useQuery(applicationsQuery);
  const query = useQuery({
    queryKey: ['POST /api/admissions/proposal', asked],
    queryFn: () => api.call('POST /api/admissions/proposal', asked),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchOnWindowFocus: false,
  });
  const form = useForm({
    initial: { ...asked, from: asked.from as string, until: asked.until as string },
    refreshes: false,
    async submit(values) {
      setFrom(values.from);
      setUntil(values.until);
      setRenewals(values.assumesRenewals ? '' : 'no');
      if (isSame(values, asked)) await query.refetch();
    },
  });
  const dismissing = useAction(() => api.call('DELETE /api/admissions/candidates'));
  const all = list.data ?? [];
  const unread = all.filter(({ status }) => status === 'received').length;

  return (
    <>
      <div className="card flex flex-col gap-3 p-4 sm:p-6 print:hidden">
        <p className="text-quiet">{text.hint}</p>
        <Form form={form}>
          <div className="flex flex-wrap items-end gap-3">
            <TextField
              label={text.from}
              type="date"
              required
              className="grow basis-32 sm:grow-0 sm:basis-44"
              {...form.field('from')}
            />
            <TextField
              label={text.until}
              type="date"
              required
              className="grow basis-32 sm:grow-0 sm:basis-44"
              {...form.field('until')}
            />
            <div className="grow basis-64">
              <Checkbox label={text.assumesRenewals} {...form.field('assumesRenewals')} />
            </div>
            <SubmitButton form={form} variant="secondary" busy={query.isFetching} className="max-sm:grow">
              {text.compute}
            </SubmitButton>
          </div>
        </Form>
        {all.some(({ isSuggested }) => isSuggested) && (
          <Button variant="quiet" className="-ml-4 self-start" onClick={() => dismissing.run()}>
            {text.dismiss}
          </Button>
        )}
      </div>
      {unread > 0 && (
        <Notice>
          <Link className="link" to={`${admissionsPath}?show=received`}>
            {text.unread(unread)}
          </Link>
        </Notice>
      )}
      <output className="sr-only">{query.isFetching && text.computing}</output>
      <Loaded query={query} skeleton={<Skeleton className="h-40" count={2} />}>
        {(proposal) => (
          <div aria-busy={query.isFetching} className="flex flex-col gap-6">
            <ProposalFigures proposal={proposal} />
            <ProposalLists {...{ proposal, all }} until={asked.until} isStale={query.isFetching} />
          </div>
        )}
      </Loaded>
    </>
  );
}

export default function ProposalPage() {
  return (
    <AdmissionsPage tab="proposal">
      <Proposing />
    </AdmissionsPage>
  );
}

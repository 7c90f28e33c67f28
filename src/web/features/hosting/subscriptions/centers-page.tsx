import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import type { CenterList, ListedCenter } from '#contract/features/hosting/subscriptions/endpoints.ts';
import { lastCentersPage } from '#contract/features/hosting/subscriptions/rules.ts';
import { limits } from '#contract/limits.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { useSettled } from '#web/lib/use-settled.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { api } from './api.ts';
import { CenterDialog } from './center-dialog.tsx';
import { CenterRow } from './center-row.tsx';
import { useText } from './messages/index.ts';

function List({ list, onTurn }: { list: CenterList; onTurn: (page: number) => void }) {
  const text = useText().centers;
  const [changed, setChanged] = useState<ListedCenter>();
  return (
    <>
      {list.items[0]?.exemption === 'subscriptions_off' && <Notice>{text.allFree}</Notice>}
      <ul aria-label={text.title} className="card divide-y">
        {list.items.map((center) => (
          <CenterRow key={center.id} center={center} onChange={() => setChanged(center)} />
        ))}
      </ul>
      <Pager page={list.page} count={list.pages} onTurn={onTurn} />
      {changed && <CenterDialog center={changed} onClose={() => setChanged(undefined)} />}
    </>
  );
}

function Centers() {
  const text = useText().centers;
  const [search, setSearch] = useAddressValue('q', { replace: true });
  const [pageInAddress, setPage] = useAddressValue('page');
  const page = /^[1-9]\d*$/.test(pageInAddress) ? Math.min(Number(pageInAddress), lastCentersPage) : 1;
  const query = useQuery({
    ...api.query('GET /api/admin/centers', { q: useSettled(search) || undefined, page }),
    placeholderData: keepPreviousData,
  });

  function searchFor(words: string): void {
    if (pageInAddress) setPage('');
    setSearch(words);
  }

  const clear = <Button onClick={() => searchFor('')}>{text.clear}</Button>;
  return (
    <Page title={text.title} subtitle={text.subtitle}>
      <search className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <SearchField
          label={text.search}
          className="w-full sm:max-w-md"
          maxLength={limits.nameLength}
          value={search}
          onChange={searchFor}
        />
        <output className="text-[15px] text-quiet tabular-nums">
          {query.data && text.total(query.data.total)}
        </output>
      </search>
      <Loaded query={query} skeleton={<Skeleton className="h-16" count={5} />}>
        {(list) =>
          list.total === 0 ? (
            <EmptyState icon={SearchX} title={text.noMatch} action={clear} />
          ) : (
            <List list={list} onTurn={(next) => setPage(next > 1 ? String(next) : '')} />
          )
        }
      </Loaded>
    </Page>
  );
}

export default function CentersPage() {
  const text = useText().centers;
  const me = useMe();
  if (me.role === 'super-admin') return <Centers />;
  return <ReservedPage title={text.title} reason={text.superAdminsOnly} />;
}

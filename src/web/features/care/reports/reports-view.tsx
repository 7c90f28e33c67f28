import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CalendarDays, ClipboardList, Flag, LockKeyhole, MailOpen, Plus, SearchX } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { Answer } from '#contract/endpoint.ts';
import type { countReports, Report } from '#contract/features/care/reports/endpoints.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { api } from './api.ts';
import { useReportFilters } from './filters.tsx';
import { useText } from './messages/index.ts';
import { ReportDialog } from './report-dialog.tsx';
import { ReportList } from './report-list.tsx';

const ReportForm = lazyWithTexts(() => import('./form/report-form.tsx'));

function Counters({ counts, forStaff }: { counts?: Answer<typeof countReports>; forStaff: boolean }) {
  const text = useText().stats;
  return (
    <StatTiles
      stats={[
        { label: text.total, value: counts?.total, icon: ClipboardList, pastel: 'sky' },
        { label: text.week, value: counts?.week, icon: CalendarDays, pastel: 'mint' },
        forStaff
          ? { label: text.highPriority, value: counts?.highPriority, icon: Flag, pastel: 'rose' }
          : { label: text.unread, value: counts?.unread, icon: MailOpen, pastel: 'butter' },
      ]}
    />
  );
}

export function ClosedReports({ backTo }: { backTo?: string }) {
  const text = useText();
  return (
    <Page title={text.title} backTo={backTo}>
      <EmptyState icon={LockKeyhole} {...text.closed} />
    </Page>
  );
}

/** Either one child's reports, or all of them with the children to choose from. */
export function ReportsView({
  child,
  choices,
  backTo,
}: {
  child?: Child;
  choices?: Child[];
  backTo?: string;
}) {
  const text = useText();
  const me = useMe();
  const [openId, setOpenId] = useAddressValue('report', { replace: true });
  const [editing, setEditing] = useState<{ report?: Report }>();
  const { filters: chosen, controls, isFiltered, clear } = useReportFilters(choices);
  const filters = child ? { ...chosen, childId: child.id } : chosen;
  const { data: counts, isPlaceholderData } = useQuery({
    ...api.query('GET /api/reports/stats', filters),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const writes = child ? child.editable : isStaff(me);
  const hasNoneYet = counts?.total === 0 && !isFiltered && !isPlaceholderData;
  const audience = writes ? 'staff' : 'parent';
  const edit = (report: Report) => setEditing({ report });

  const actions = (
    <>
      <DownloadButton
        disabled={counts?.total === 0}
        download={() => api.download('GET /api/reports/pdf', filters)}
      >
        {text.export}
      </DownloadButton>
      {writes && (
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {text.add}
        </Button>
      )}
    </>
  );
  const empty = isFiltered ? (
    <EmptyState
      icon={SearchX}
      title={text.empty.title}
      text={text.empty.filtered}
      action={<Button onClick={clear}>{text.filters.clear}</Button>}
    />
  ) : (
    <EmptyState icon={ClipboardList} title={text.empty.title} text={text.empty[audience]} />
  );

  return (
    <Page
      title={child ? text.childTitle(child.name) : text.title}
      tabTitle={text.title}
      subtitle={text.subtitles[audience]}
      {...{ actions, backTo }}
    >
      <Counters counts={counts} forStaff={writes} />
      {!hasNoneYet && controls}
      <ReportList filters={filters} total={counts?.total} empty={empty} onOpen={setOpenId} onEdit={edit} />
      {openId && <ReportDialog id={openId} onEdit={edit} onClose={() => setOpenId('')} />}
      <Suspense>
        {editing && (
          <ReportForm
            report={editing.report}
            childId={filters.childId}
            onDeleted={() => setOpenId('')}
            onClose={() => setEditing(undefined)}
          />
        )}
      </Suspense>
    </Page>
  );
}

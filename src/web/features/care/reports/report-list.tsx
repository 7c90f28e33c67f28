import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { monthOf } from '#contract/days.ts';
import type { Report, SentFilters } from '#contract/features/care/reports/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { ReportActions } from './report-actions.tsx';
import { ReportContent } from './report-content.tsx';

const pageSize = 20;
const grid = 'grid gap-4 md:grid-cols-2';

interface Handlers {
  onOpen: (id: string) => void;
  onEdit: (report: Report) => void;
}

function ReportCard({ report, onOpen, onEdit }: Handlers & { report: Report }) {
  const format = useFormat();
  return (
    <article
      aria-label={`${report.child.name}, ${format.longDate(report.date)}`}
      className={classes(
        'card flex min-w-0 flex-col print:break-inside-avoid',
        report.read === false && 'border-brand/60',
      )}
    >
      <div className="flex grow flex-col gap-3 p-4 sm:px-5">
        <ReportContent report={report} onReadMore={() => onOpen(report.id)} />
      </div>
      <div className="border-t py-2 pr-2 pl-4 sm:pl-5">
        <ReportActions report={report} onEdit={onEdit} />
      </div>
    </article>
  );
}

function Months({ reports, ...handlers }: Handlers & { reports: Report[] }) {
  const format = useFormat();
  const months = [...new Set(reports.map(({ date }) => monthOf(date)))];
  return months.map((month) => (
    <section key={month} className="flex flex-col gap-3">
      <h2 className="text-lg font-bold">{capitalise(format.month(month))}</h2>
      <div className={grid}>
        {reports
          .filter(({ date }) => monthOf(date) === month)
          .map((report) => (
            <ReportCard key={report.id} report={report} {...handlers} />
          ))}
      </div>
    </section>
  ));
}

interface ListProps extends Handlers {
  filters: SentFilters;
  /** Left out while it loads. */
  total: number | undefined;
  empty: ReactNode;
}

export function ReportList({ filters, total, empty, ...handlers }: ListProps) {
  const text = useText().list;
  const list = useInfiniteQuery({
    queryKey: ['GET /api/reports', filters, 'pages'],
    queryFn: ({ pageParam, signal }) =>
      api
        .query('GET /api/reports', { ...filters, limit: pageSize, before: pageParam || undefined })
        .queryFn({ signal }),
    initialPageParam: '',
    getNextPageParam: (page) => page[pageSize - 1]?.cursor,
    select: ({ pages }) => pages.flat(),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const skeleton = (
    <>
      <Skeleton className="h-6 w-40" />
      <div className={grid}>
        <Skeleton className="h-80" count={4} />
      </div>
    </>
  );

  return (
    <Loaded query={list} skeleton={skeleton}>
      {(reports) => (
        <div aria-busy={list.isPlaceholderData} className="flex flex-col gap-6">
          {reports.length === 0 ? empty : <Months reports={reports} {...handlers} />}
          {list.isFetchNextPageError && <Notice tone="bad">{messageOf(list.error)}</Notice>}
          <div className="flex flex-col items-center gap-2">
            <output className="text-sm text-quiet">
              {reports.length > 0 && total !== undefined && text.shown(reports.length, total)}
            </output>
            {list.hasNextPage && reports.length !== total && (
              <Button busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
                {text.more}
              </Button>
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}

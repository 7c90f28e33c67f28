import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { classes } from '#web/ui/classes.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import type { ReactNode } from 'react';
import { Page } from '#web/ui/page.tsx';
import { OpeningButton } from './opening.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { ChevronRight } from 'lucide-react';
import type { CenterOverview } from '#contract/features/office/centers/endpoints.ts';
import { CenterLink } from './center-link.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { useText as useTodoText } from '#web/features/office/shared/todo/messages/index.ts';

function Figure({ label, value, isAlarming }: { label: string; value: ReactNode; isAlarming?: boolean }) {
  return (
    <div className="flex flex-col justify-between rounded-xl bg-sunken px-3 py-2">
      <dt className="text-[13px] text-quiet">{label}</dt>
      <dd className={classes('text-lg font-bold tabular-nums', isAlarming && 'text-bad')}>{value}</dd>
    </div>
  );
}

function CenterCard({
  center: { id, name, hasExpired, mustEnrol, today, money, todo },
}: {
  center: CenterOverview;
}) {
  const text = useText().figures;
  const todoText = useTodoText();
  const format = useFormat();

  return (
    <section aria-label={name} className="card flex flex-col gap-3 p-4">
      <h2 className="flex flex-wrap items-center gap-2 text-lg font-bold">
        <CenterLink id={id} className="name-link">
          {capitalise(name)}
        </CenterLink>
        {hasExpired && <Badge tone="warn">{text.expired}</Badge>}
      </h2>
      {mustEnrol && <Notice>{text.mustEnrol}</Notice>}
      <dl className="grid grid-cols-2 gap-2 empty:hidden sm:grid-cols-3">
        {today && (
          <>
            <Figure label={text.children} value={today.children} />
            <Figure
              label={text.adults}
              value={`${today.adults} / ${today.required}`}
              isAlarming={today.adults < today.required}
            />
            <Figure
              label={text.occupancy}
              value={today.occupancy === null ? '—' : text.percent(today.occupancy)}
            />
          </>
        )}
        {money && (
          <>
            <Figure label={text.lastMonth} value={format.money(money.lastMonth)} />
            <Figure label={text.thisMonth} value={format.money(money.thisMonth)} />
            <Figure label={text.overdue} value={format.money(money.overdue)} isAlarming={money.overdue > 0} />
          </>
        )}
      </dl>
      {!mustEnrol && todo.length === 0 && <p className="text-quiet">{todoText.nothing}</p>}
      <ul aria-label={todoText.title} className="-mx-2 empty:hidden">
        {todo.map(({ kind, count, href }) => (
          <li key={kind}>
            <CenterLink
              id={id}
              page={href}
              className="flex min-h-11 items-center justify-between gap-3 rounded-xl px-2 py-1 text-[15px] font-medium hover:bg-sunken"
            >
              {todoText.items[kind](count)}
              <ChevronRight aria-hidden className="size-4 shrink-0 text-quiet" />
            </CenterLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Also the home of someone who only keeps the accounts. */
export default function OverviewPage() {
  const text = useText();
  const format = useFormat();
  const me = useMe();
  const query = useQuery({ ...api.query('GET /api/user/overview'), staleTime: 0 });

  return (
    <Page
      title={text.overview}
      subtitle={capitalise(format.day(me.today))}
      actions={me.managesCenter && <OpeningButton />}
    >
      <Loaded query={query} skeleton={<Skeleton className="h-64" />}>
        {(centers) => (
          <div className="grid items-start gap-4 xl:grid-cols-2">
            {centers.length === 0 && <Notice>{text.none}</Notice>}
            {centers.map((center) => (
              <CenterCard key={center.id} center={center} />
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

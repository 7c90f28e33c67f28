import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CircleAlert, Clock, Download, Mail, MailCheck } from 'lucide-react';
import type { EmailLog } from '#contract/features/office/email-log/endpoints.ts';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useSettled } from '#web/lib/use-settled.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toastError } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { EmailList } from './email-list.tsx';
import { Filters } from './filters.tsx';
import { useText } from './messages/index.ts';
import { useView } from './use-view.ts';

const counters = [
  { name: 'total', icon: Mail, pastel: 'sky' },
  { name: 'sent', icon: MailCheck, pastel: 'mint' },
  { name: 'pending', icon: Clock, pastel: 'butter' },
  { name: 'error', icon: CircleAlert, pastel: 'rose' },
] as const;

/** Just after a closing, the invoices can be watched as they leave. */
const isSending = (log?: EmailLog) => log !== undefined && log.hasMailServer && log.counts.pending > 0;

function Log() {
  const text = useText();
  const format = useFormat();
  const me = useMe();
  const view = useView();
  const q = useSettled(view.filters.q);
  const query = useQuery({
    ...api.query('GET /api/admin/emaillogs', { ...view.filters, q, page: view.page }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state }) => isSending(state.data) && 5000,
  });
  const log = query.data;
  const exportSheet = useAction(
    () =>
      api
        .download('GET /api/admin/emaillogs/export', view.filters)
        .catch((error) => toastError(text.exportFailed(messageOf(error)))),
    { readsOnly: true },
  );

  const exportButton = (
    <Button
      icon={Download}
      busy={exportSheet.busy}
      disabled={!log?.items.length}
      onClick={() => exportSheet.run()}
    >
      {text.export}
    </Button>
  );
  const stats = counters.map(({ name, ...look }) => ({
    ...look,
    label: text.counts[name],
    value: log && format.number(log.counts[name]),
  }));

  return (
    <Page title={text.title} subtitle={text.subtitle} actions={exportButton} backTo="/settings">
      <StatTiles stats={stats} />
      <Filters view={view} firstMonth={log?.firstMonth} />
      {log?.hasMailServer === false && !me.center.isDemo && <Notice tone="warn">{text.noMailServer}</Notice>}
      <Loaded query={query} skeleton={<Skeleton className="h-16" count={5} />}>
        {(loaded) => <EmailList log={loaded} view={view} />}
      </Loaded>
    </Page>
  );
}

export default function EmailLogPage() {
  const text = useText();
  const me = useMe();
  if (me.managesCenter) return <Log />;
  return <ReservedPage title={text.title} reason={text.adminsOnly} />;
}

import { Bell, BellDot, CalendarRange, CheckCheck, Sun, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Navigate } from 'react-router';
import type { Notification } from '#contract/features/identity/notifications/endpoints.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Page } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { NotificationList } from './notification-list.tsx';
import { reload, useInbox } from './use-inbox.ts';

function DeleteDialog({ target, onClose }: { target: Notification | 'all'; onClose: () => void }) {
  const text = useText();
  const ui = useUiText();
  const isAll = target === 'all';
  const words = isAll ? text.deleteAll : text.deleteOne;

  async function remove(): Promise<void> {
    if (isAll) await api.call('DELETE /api/notifications');
    else await api.call('DELETE /api/notifications/{id}', { id: target.id });
    await reload();
    toast(words.done);
  }

  return (
    <ConfirmDialog
      isDangerous
      title={words.title}
      submitLabel={isAll ? text.deleteAll.action : ui.delete}
      failure={text.deleteFailed}
      onConfirm={remove}
      refreshes={false}
      onClose={onClose}
    >
      <p>{isAll ? text.deleteAll.text : target.title}</p>
    </ConfirmDialog>
  );
}

function Empty() {
  const { empty } = useText();
  const action = <ButtonLink to="/settings">{empty.action}</ButtonLink>;
  return <EmptyState icon={Bell} title={empty.title} text={empty.text} action={action} />;
}

export default function NotificationsPage() {
  const text = useText();
  const [inAddress, setInAddress] = useAddressValue('page');
  const page = /^[1-9]\d{0,4}$/.test(inAddress) ? Number(inAddress) : 1;
  const { list, stats, fresh, readAll } = useInbox(page);
  const [deleting, setDeleting] = useState<Notification | 'all'>();
  const readingAll = useAction(() => readAll().then(() => toast(text.allRead)));
  const figure = (name: keyof typeof text.stats) => ({
    label: text.stats[name],
    value: stats.data?.[name] ?? (stats.isError ? '–' : undefined),
  });

  const turnTo = (next: number) => setInAddress(next === 1 ? '' : String(next));

  const actions = list.data?.total !== 0 && (
    <>
      <Button icon={CheckCheck} busy={readingAll.busy} disabled={!list.data} onClick={() => readingAll.run()}>
        {text.markAllRead}
      </Button>
      <Button
        variant="dangerQuiet"
        className="max-sm:max-w-13"
        icon={Trash2}
        disabled={!list.data}
        onClick={() => setDeleting('all')}
      >
        <span className="max-sm:sr-only">{text.deleteAll.action}</span>
      </Button>
    </>
  );

  return (
    <Page
      title={text.title}
      subtitle={fresh.size > 0 ? text.sinceLastVisit(fresh.size) : text.subtitle}
      actions={actions}
    >
      <StatTiles
        stats={[
          { ...figure('unread'), icon: BellDot, pastel: 'peach' },
          { ...figure('today'), icon: Sun, pastel: 'butter' },
          { ...figure('week'), icon: CalendarRange, pastel: 'sky' },
        ]}
      />
      <Loaded query={list} skeleton={<Skeleton className="h-24" count={4} />}>
        {({ items, total, pageCount, now }) => (
          <>
            {page > pageCount && !list.isPlaceholderData && <Navigate replace to={`?page=${pageCount}`} />}
            {total === 0 ? (
              <Empty />
            ) : (
              <NotificationList items={items} fresh={fresh} serverTime={now} onDelete={setDeleting} />
            )}
            <Pager page={page} count={pageCount} onTurn={turnTo} />
          </>
        )}
      </Loaded>
      {deleting && <DeleteDialog target={deleting} onClose={() => setDeleting(undefined)} />}
    </Page>
  );
}

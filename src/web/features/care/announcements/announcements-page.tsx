import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { isStaff } from '#web/lib/pages.ts';
import { follows } from '#web/lib/live.ts';
import { api } from './api.ts';
import { Pager } from '#web/ui/pager.tsx';
import { Page } from '#web/ui/page.tsx';
import { Megaphone } from 'lucide-react';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CorrespondenceTabs } from '#web/features/care/shared/correspondence/tabs.tsx';
import { Button } from '#web/ui/button.tsx';
import { AnnouncementDialog } from './announcement-dialog.tsx';
import { AnnouncementCard } from './announcement-card.tsx';
import { useText } from './messages/index.ts';
export default function AnnouncementsPage() {
  const text = useText();
  const me = useMe();
  const [id, setId] = useAddressValue('open');
  const [addressed, setPage] = useAddressValue('page');
  const page = Math.max(1, Math.trunc(Number(addressed)) || 1);
  const [isWriting, setWriting] = useState(false);
  const query = useQuery({
    ...api.query('GET /api/announcements', { page, id: id || undefined }),
    meta: follows('messages'),
    staleTime: 0,
  });
  const write = isStaff(me) && (
    <Button variant="primary" icon={Megaphone} onClick={() => setWriting(true)}>
      {text.write}
    </Button>
  );

  return (
    <Page title={text.pageTitle} actions={write}>
      <CorrespondenceTabs current="announcements" />
      <Loaded query={query}>
        {({ announcements, pageCount }) => (
          <div className="flex max-w-3xl flex-col gap-4">
            {announcements.length === 0 && (
              <EmptyState icon={Megaphone} title={text.none} text={text.noneHint} />
            )}
            {announcements.map((announcement) => (
              <AnnouncementCard key={announcement.id} announcement={announcement} />
            ))}
            {id && (
              <Button className="self-start" onClick={() => setId('')}>
                {text.all}
              </Button>
            )}
            {pageCount > 1 && (
              <Pager page={page} count={pageCount} onTurn={(next) => setPage(String(next))} />
            )}
          </div>
        )}
      </Loaded>
      {isWriting && <AnnouncementDialog onClose={() => setWriting(false)} />}
    </Page>
  );
}

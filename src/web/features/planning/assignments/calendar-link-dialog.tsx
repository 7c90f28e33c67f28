import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { useState } from 'react';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { LinkToCopy } from '#web/ui/link-to-copy.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function NewLink({ url }: { url: string }) {
  const text = useText().link;
  const subscribe = (
    <ButtonLink icon={CalendarPlus} to={url.replace(/^https?/, 'webcal')}>
      {text.subscribe}
    </ButtonLink>
  );
  return <LinkToCopy label={text.address} hint={text.shownOnce} url={url} otherAction={subscribe} />;
}

export default function CalendarLinkDialog({ onClose }: { onClose: () => void }) {
  const text = useText().link;
  const format = useFormat();
  const { center } = useMe();
  const query = useQuery(api.query('GET /api/calendar-link'));
  const [url, setUrl] = useState<string>();
  const create = useAction(async () => setUrl((await api.call('POST /api/calendar-link')).url));
  const revoke = useAction(async () => {
    await api.call('DELETE /api/calendar-link');
    setUrl(undefined);
    toast(text.revoked);
  });

  const exists = Boolean(query.data?.createdAt);
  const footer = query.data && (
    <>
      {exists && (
        <Button variant="dangerQuiet" busy={revoke.busy} onClick={() => revoke.run()}>
          {text.revoke}
        </Button>
      )}
      <Button variant={exists ? 'secondary' : 'primary'} busy={create.busy} onClick={() => create.run()}>
        {exists ? text.replace : text.create}
      </Button>
    </>
  );

  return (
    <Dialog title={text.title} footer={footer} onClose={onClose}>
      <p>{text.purpose}</p>
      <Loaded query={query} skeleton={<Skeleton className="h-12" />}>
        {({ createdAt }) =>
          url ? (
            <NewLink url={url} />
          ) : (
            createdAt && (
              <Notice tone="good">{text.active(format.instant(createdAt, center.timeZone))}</Notice>
            )
          )
        }
      </Loaded>
      <p className="text-sm text-quiet">{text.privacy}</p>
    </Dialog>
  );
}

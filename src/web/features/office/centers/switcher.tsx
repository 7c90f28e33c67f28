import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { CenterLink } from './center-link.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Bell, LayoutGrid } from 'lucide-react';
import { Badge } from '#web/ui/badge.tsx';

export default function Switcher({ onClose }: { onClose: () => void }) {
  const text = useText();
  const me = useMe();
  const query = useQuery({ ...api.query('GET /api/user/centers', { unread: 'true' }), staleTime: 0 });
  const row = 'flex min-h-12 items-center gap-3 rounded-xl px-3 font-semibold';
  const overview = me.managesMoney && !me.mustEnrol && (
    <ButtonLink to="/centers" icon={LayoutGrid} onClick={onClose}>
      {text.overview}
    </ButtonLink>
  );

  return (
    <Dialog title={text.title} width="narrow" footer={overview || undefined} onClose={onClose}>
      <Loaded query={query} skeleton={<Skeleton className="h-24" />}>
        {(centers) => (
          <ul className="flex flex-col gap-1">
            {centers.map(({ id, name, unread = 0 }) => {
              const content = (
                <>
                  <span className="min-w-0 grow">{capitalise(name)}</span>
                  {unread > 0 && (
                    <Badge tone="info" icon={Bell}>
                      {text.unread(unread)}
                    </Badge>
                  )}
                </>
              );
              return (
                <li key={id}>
                  {id === me.centerId ? (
                    <p aria-current className={`${row} bg-sky text-brand`}>
                      {content}
                    </p>
                  ) : (
                    <CenterLink id={id} className={`${row} hover:bg-sunken`}>
                      {content}
                    </CenterLink>
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}

import { useInfiniteQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { useState } from 'react';
import { auditKinds } from '#contract/features/office/audit-trail/rules.ts';
import { useAddressChoice } from '#web/lib/address-bar.ts';
import { messageOf } from '#web/lib/api.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from '../api.ts';
import { EventList } from './event-list.tsx';
import { useText } from './messages/index.ts';

const kinds = ['all', ...auditKinds] as const;

/** The whole trail, or only what is `about` one person. */
export function AuditTab({ about }: { about?: string }) {
  const text = useText();
  const [kind, setKind] = useAddressChoice('kind', kinds);
  const trail = useInfiniteQuery({
    queryKey: ['audit trail', kind, about],
    queryFn: ({ pageParam }) =>
      api.call('GET /api/audit-trail', {
        kind: kind === 'all' ? undefined : kind,
        about,
        cursor: pageParam || undefined,
      }),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ events }) => events),
    // Kept, every page ever shown would be fetched again on coming back.
    gcTime: 0,
  });

  const filter = (
    <SelectField
      label={text.filter}
      hideLabel
      className="max-sm:w-full"
      options={kinds.map((value) => ({ value, label: text.kinds[value] }))}
      value={kind}
      onChange={setKind}
    />
  );
  const showAll = kind !== 'all' && <Button onClick={() => setKind('all')}>{text.showAll}</Button>;

  return (
    <Section title={about ? text.history : text.title} hint={about ? undefined : text.hint} actions={filter}>
      <Loaded query={trail} skeleton={<Skeleton className="h-9" count={8} />}>
        {(events) =>
          events.length > 0 ? (
            <EventList events={events} />
          ) : (
            <EmptyState icon={ScrollText} title={text.empty} action={showAll} />
          )
        }
      </Loaded>
      {trail.isFetchNextPageError && <Notice tone="bad">{messageOf(trail.error)}</Notice>}
      {trail.hasNextPage && (
        <Button
          className="sm:self-center"
          busy={trail.isFetchingNextPage}
          onClick={() => void trail.fetchNextPage()}
        >
          {text.more}
        </Button>
      )}
    </Section>
  );
}

/** For a person's page. It is read only when asked for. */
export function History({ about }: { about: string }) {
  const text = useText();
  const [isShown, setShown] = useState(false);
  if (!useMe().managesCenter) return null;
  return isShown ? (
    <AuditTab about={about} />
  ) : (
    <Button variant="quiet" icon={ScrollText} className="self-start" onClick={() => setShown(true)}>
      {text.showHistory}
    </Button>
  );
}

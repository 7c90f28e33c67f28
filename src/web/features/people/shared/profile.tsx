import type { UseQueryResult } from '@tanstack/react-query';
import { UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Named } from '#contract/fields.ts';
import { ApiError } from '#web/lib/api.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useDirectoryText } from './messages/index.ts';

interface ProfileProps<Person> {
  query: UseQueryResult<Person>;
  /** The list that they are in. */
  list: { to: string; title: string };
  subtitle?: (person: Person) => ReactNode;
  actions?: (person: Person) => ReactNode;
  /** What the user was sent here for. */
  lead?: ReactNode;
  /** Their card and what goes with it, then the wider column. */
  side: (person: Person) => ReactNode;
  children: (person: Person) => ReactNode;
}

/** The page of a child, a family or a member of staff. */
export function Profile<Person extends Named>({
  query,
  list,
  subtitle,
  actions,
  lead,
  side,
  children,
}: ProfileProps<Person>) {
  const text = useDirectoryText();
  const isGone = query.error instanceof ApiError && [400, 403, 404].includes(query.error.status);
  const person = isGone ? undefined : query.data;
  return (
    <Page
      title={person?.name ?? list.title}
      tabTitle={list.title}
      backTo={list.to}
      picture={person && <Avatar id={person.id} name={person.name} size="huge" />}
      subtitle={person && subtitle?.(person)}
      actions={person && actions?.(person)}
    >
      {isGone ? (
        <EmptyState icon={UserRoundX} title={text.missing} />
      ) : (
        <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
          {(loaded) => (
            <div
              key={loaded.id}
              className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22rem_minmax(0,1fr)]"
            >
              {lead && <div className="col-span-full flex min-w-0 flex-col gap-4">{lead}</div>}
              <div className="flex min-w-0 flex-col gap-4">{side(loaded)}</div>
              <div className="flex min-w-0 flex-col gap-4">{children(loaded)}</div>
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}

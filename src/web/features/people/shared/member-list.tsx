import type { UseQueryResult } from '@tanstack/react-query';
import { Archive, SearchX } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { CardGrid } from '#web/ui/person-card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import type { Member } from './accounts.ts';
import { ArchivedCard, useArchiveView } from './archive.tsx';
import { ContactFacts } from './contact-facts.tsx';
import { useDirectoryText } from './messages/index.ts';

interface MemberListProps<Person> {
  query: UseQueryResult<Person[]>;
  /** The search and the filters, which live in the address. */
  isShown: (member: Person) => boolean;
  empty: ReactNode;
  /** Takes the cards' place. */
  table?: (shown: Person[]) => ReactNode;
  onRestore: (member: Person) => Promise<unknown>;
  children: (member: Person) => ReactNode;
}

/** A directory's cards, or those of its archive, in each of their states. */
export function MemberList<Person extends Member>(props: MemberListProps<Person>) {
  const { query, isShown, empty, onRestore, children: cardOf } = props;
  const { archive, noMatch } = useDirectoryText();
  const isArchive = useArchiveView();

  function content(members: Person[]): ReactNode {
    if (members.length === 0) {
      return isArchive ? <EmptyState icon={Archive} title={archive.empty} text={archive.emptyText} /> : empty;
    }
    const shown = members.filter(isShown);
    if (shown.length === 0) {
      const clear = <ButtonLink to={{ search: isArchive ? '?archived=1' : '' }}>{noMatch.clear}</ButtonLink>;
      return <EmptyState icon={SearchX} title={noMatch.title} text={noMatch.text} action={clear} />;
    }
    if (props.table) return props.table(shown);
    return (
      <CardGrid>
        {shown.map((member) => (
          <Fragment key={member.id}>
            {isArchive ? (
              <ArchivedCard id={member.id} name={member.name} onRestore={() => onRestore(member)}>
                <ContactFacts email={member.email} />
              </ArchivedCard>
            ) : (
              cardOf(member)
            )}
          </Fragment>
        ))}
      </CardGrid>
    );
  }

  const skeleton = (
    <CardGrid>
      <Skeleton className="h-80" count={3} />
    </CardGrid>
  );
  return (
    <Loaded query={query} skeleton={skeleton}>
      {content}
    </Loaded>
  );
}

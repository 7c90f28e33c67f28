import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useMe } from '#web/lib/session.ts';
import type { Column } from '#web/ui/data-table.tsx';
import { useLayout } from '#web/ui/layout-switch.tsx';
import { Page } from '#web/ui/page.tsx';
import type { Member } from './accounts.ts';
import { DirectoryActions, useArchiveView } from './archive.tsx';
import { useMemberActions, type MemberActions, type MemberKind } from './member-actions.tsx';
import { MemberList } from './member-list.tsx';
import { MemberTable } from './member-table.tsx';

interface DirectoryTexts {
  title: string;
  archiveTitle: string;
  subtitles: { archive: string };
  add: string;
}

interface DirectoryPageProps<Person> extends MemberKind<Person> {
  kind: 'parent' | 'nanny';
  columns: (Column<Person> | false)[];
  text: DirectoryTexts & MemberKind<Person>['text'];
  subtitle: string;
  query: UseQueryResult<Person[]>;
  tiles: ReactNode;
  filters: { controls: ReactNode; isShown: (member: Person) => boolean };
  empty: ReactNode;
  onRestore: (member: Person) => Promise<unknown>;

  children: (member: Person, actions: MemberActions) => ReactNode;
}

/** The people of one kind, with their form, their invitations and their archive. */
export function DirectoryPage<Person extends Member>(props: DirectoryPageProps<Person>) {
  const { text, subtitle, query, tiles, filters, empty, onRestore, children: cardOf } = props;
  const { managesPeople } = useMe();
  const { pathname } = useLocation();
  const isArchive = useArchiveView();
  const { add, actionsFor, dialogs } = useMemberActions(props);
  const { isTable, toggle } = useLayout(query.data?.length);
  const table = (rows: Person[]) => <MemberTable {...props} label={text.title} rows={rows} />;

  return (
    <Page
      title={isArchive ? text.archiveTitle : text.title}
      subtitle={isArchive ? text.subtitles.archive : subtitle}
      actions={managesPeople && !isArchive && <DirectoryActions addLabel={text.add} onAdd={add} />}
      backTo={isArchive ? pathname : undefined}
    >
      {!isArchive && !isTable && tiles}{' '}
      {query.data?.length !== 0 && (
        <div className="flex items-start gap-2 print:hidden">
          <div className="min-w-0 grow">{filters.controls}</div>
          {!isArchive && toggle}
        </div>
      )}
      <MemberList
        query={query}
        isShown={filters.isShown}
        empty={empty}
        onRestore={onRestore}
        table={isTable && !isArchive ? table : undefined}
      >
        {(member) => cardOf(member, actionsFor(member))}
      </MemberList>
      {dialogs}
    </Page>
  );
}

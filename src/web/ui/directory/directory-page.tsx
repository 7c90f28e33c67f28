import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { Page } from '../page.tsx';
import { toast } from '../toasts.tsx';
import type { Member } from './accounts.ts';
import { DirectoryActions, useArchiveView } from './archive.tsx';
import { useInvitations } from './invitation.tsx';
import { MemberList } from './member-list.tsx';

interface DirectoryTexts {
  title: string;
  archiveTitle: string;
  subtitles: { archive: string };
  add: string;
  form: { added: string; addedWithPassword?: string; invited: string; changed: string };
}

export interface MemberActions {
  onEdit: () => void;
  onInvite: () => void;
}

export interface MemberDialogProps<Person> {
  /** Left out to add one. */
  member?: Person;
  onSaved: (saved: Member, gotPassword?: boolean) => void;
  onClose: () => void;
}

interface DirectoryPageProps<Person> {
  text: DirectoryTexts;
  subtitle: string;
  query: UseQueryResult<Person[]>;
  tiles: ReactNode;
  filters: { controls: ReactNode; isShown: (member: Person) => boolean };
  empty: ReactNode;
  onRestore: (member: Person) => Promise<unknown>;
  FormDialog: (props: MemberDialogProps<Person>) => ReactNode;
  children: (member: Person, actions: MemberActions) => ReactNode;
}

/** The people of one kind, with their form, their invitations and their archive. */
export function DirectoryPage<Person extends Member>(props: DirectoryPageProps<Person>) {
  const { text, subtitle, query, tiles, filters, empty, onRestore, FormDialog, children: cardOf } = props;
  const [{ isAdmin }, { pathname }] = [useMe(), useLocation()];
  const [isArchive, invitations] = [useArchiveView(), useInvitations()];
  // In the address, so that other pages can link to the form.
  const [adding, setAdding] = useAddressValue('add', { replace: true });
  const [edited, edit] = useState<Person>();
  const close = () => (edited ? edit(undefined) : setAdding(''));

  function onSaved(saved: Member, gotPassword?: boolean): void {
    const { added, addedWithPassword = added, invited, changed } = text.form;
    close();
    const wasMailed = invitations.followUp(saved, edited);
    if (edited) toast(changed);
    else if (wasMailed) toast(invited);
    else toast(gotPassword ? addedWithPassword : added);
  }

  return (
    <Page
      title={isArchive ? text.archiveTitle : text.title}
      subtitle={isArchive ? text.subtitles.archive : subtitle}
      actions={isAdmin && !isArchive && <DirectoryActions addLabel={text.add} onAdd={() => setAdding('1')} />}
      backTo={isArchive ? pathname : undefined}
    >
      {!isArchive && tiles}
      {query.data?.length !== 0 && filters.controls}
      <MemberList query={query} isShown={filters.isShown} empty={empty} onRestore={onRestore}>
        {(member) => cardOf(member, { onEdit: () => edit(member), onInvite: () => invitations.open(member) })}
      </MemberList>
      {(edited || (isAdmin && adding === '1')) && (
        <FormDialog member={edited} onSaved={onSaved} onClose={close} />
      )}
      {invitations.dialog}
    </Page>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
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
  /** For someone who has an address and no account, such as one who deleted theirs. */
  onGiveAccount: (member: Person) => Promise<Member>;
  FormDialog: (props: MemberDialogProps<Person>) => ReactNode;
  children: (member: Person, actions: MemberActions) => ReactNode;
}

/** The people of one kind, with their form, their invitations and their archive. */
export function DirectoryPage<Person extends Member>(props: DirectoryPageProps<Person>) {
  const { text, subtitle, query, tiles, filters, empty, onRestore, FormDialog, children: cardOf } = props;
  const [{ managesPeople }, { pathname }] = [useMe(), useLocation()];
  const [isArchive, invitations] = [useArchiveView(), useInvitations()];
  // In the address, so that other pages can link to the form.
  const [adding, setAdding] = useAddressValue('add', { replace: true });
  const [edited, edit] = useState<Person>();
  const close = () => (edited ? edit(undefined) : setAdding(''));

  function onSaved(saved: Member, gotPassword?: boolean): void {
    const { added, addedWithPassword = added, invited, changed } = text.form;
    close();
    toast(edited ? changed : gotPassword ? addedWithPassword : added);
    invitations.followUp(saved, edited, edited ? undefined : invited);
  }

  const giveAccount = useAction(async (member: Person) =>
    invitations.followUp(await props.onGiveAccount(member)),
  );
  const invite = (member: Person) => (member.userId ? invitations.open(member) : giveAccount.run(member));

  return (
    <Page
      title={isArchive ? text.archiveTitle : text.title}
      subtitle={isArchive ? text.subtitles.archive : subtitle}
      actions={
        managesPeople && !isArchive && <DirectoryActions addLabel={text.add} onAdd={() => setAdding('1')} />
      }
      backTo={isArchive ? pathname : undefined}
    >
      {!isArchive && tiles}
      {query.data?.length !== 0 && filters.controls}
      <MemberList query={query} isShown={filters.isShown} empty={empty} onRestore={onRestore}>
        {(member) => cardOf(member, { onEdit: () => edit(member), onInvite: () => invite(member) })}
      </MemberList>
      {(edited || (managesPeople && adding === '1')) && (
        <FormDialog member={edited} onSaved={onSaved} onClose={close} />
      )}
      {invitations.dialog}
    </Page>
  );
}

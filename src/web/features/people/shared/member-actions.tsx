import { useState, type ReactNode } from 'react';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import type { Member } from './accounts.ts';
import { useInvitations } from './invitation.tsx';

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

export interface MemberKind<Person> {
  text: { form: { added: string; addedWithPassword?: string; invited: string; changed: string } };
  /** For someone who has an address and no account, such as one who deleted theirs. */
  onGiveAccount: (member: Person) => Promise<Member>;
  FormDialog: (props: MemberDialogProps<Person>) => ReactNode;
}

/** Adding, editing and inviting people of one kind, in their directory or on their own page. Render `dialogs`. */
export function useMemberActions<Person extends Member>({
  text,
  onGiveAccount,
  FormDialog,
}: MemberKind<Person>) {
  const { managesPeople } = useMe();
  const invitations = useInvitations();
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

  const giveAccount = useAction(async (member: Person) => invitations.followUp(await onGiveAccount(member)));
  return {
    add: () => setAdding('1'),
    actionsFor: (member: Person): MemberActions => ({
      onEdit: () => edit(member),
      onInvite: () => (member.userId ? invitations.open(member) : giveAccount.run(member)),
    }),
    dialogs: (
      <>
        {(edited || (managesPeople && adding === '1')) && (
          <FormDialog member={edited} onSaved={onSaved} onClose={close} />
        )}
        {invitations.dialog}
      </>
    ),
  };
}

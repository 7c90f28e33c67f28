import { Send } from 'lucide-react';
import { useState } from 'react';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { MailLink } from '#web/ui/contact-links.tsx';
import { DataTable, type Column } from '#web/ui/data-table.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { api, useSendsMail, type Member } from './accounts.ts';
import { useDirectoryText } from './messages/index.ts';
import { PersonLink } from './person-link.tsx';

interface MemberTableProps<Person> {
  kind: 'parent' | 'nanny';
  label: string;
  rows: Person[];
  /** Those between the name and the access. */
  columns: (Column<Person> | false)[];
  onGiveAccount: (member: Person) => Promise<unknown>;
}

function InviteButton<Person extends Member>({
  rows,
  onGiveAccount,
}: Pick<MemberTableProps<Person>, 'rows' | 'onGiveAccount'>) {
  const text = useDirectoryText().inviteAll;
  const format = useFormat();
  const sendsMail = useSendsMail();
  const [invited, setInvited] = useState<Person[]>();
  const waiting = rows.filter(({ signIn, email }) => signIn !== 'active' && email);

  /** After a failure, only those who are left are tried again. */
  async function invite(members: Person[]): Promise<void> {
    for (const [rank, member] of members.entries()) {
      await (member.userId
        ? api.call('POST /api/users/{id}/invitation', { id: member.userId, send: true })
        : onGiveAccount(member));
      if (rank < members.length - 1) setInvited(members.slice(rank + 1));
    }
    toast(text.done(members.length));
  }

  function ask(): void {
    if (!sendsMail) toastError(text.noMail);
    else if (waiting.length === 0) toast(text.nobody);
    else setInvited(waiting);
  }

  return (
    <>
      <Button variant="quiet" icon={Send} onClick={ask}>
        {text.open}
      </Button>
      {invited && (
        <ConfirmDialog
          title={text.title(invited.length)}
          submitLabel={text.open}
          onConfirm={() => invite(invited)}
          onClose={() => setInvited(undefined)}
        >
          <p>{text.hint(format.list(invited.map(({ name }) => name)))}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function MemberTable<Person extends Member>({
  kind,
  label,
  rows,
  columns,
  onGiveAccount,
}: MemberTableProps<Person>) {
  const text = useDirectoryText();
  const { managesPeople, center } = useMe();
  const states = { ...text.signIn, active: text.hasAccess };
  const invites = managesPeople && !center.isDemo;
  return (
    <DataTable
      label={label}
      rows={rows}
      columns={[
        {
          key: 'name',
          label: text.name,
          value: ({ name }) => name,
          cell: ({ id, name }) => <PersonLink {...{ kind, id, name }} hasAvatar />,
        },
        ...columns,
        {
          key: 'email',
          label: text.email,
          value: ({ email }) => email,
          cell: ({ email }) => email && <MailLink email={email} />,
        },
        invites && {
          key: 'access',
          label: text.access,
          value: ({ signIn, failedMail }) => (failedMail ? text.failedMail : signIn && states[signIn]),
        },
      ]}
      actions={(selected) => invites && <InviteButton rows={selected} onGiveAccount={onGiveAccount} />}
    />
  );
}

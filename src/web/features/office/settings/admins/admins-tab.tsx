import { saveSettings } from '../center/save.ts';
import { SavedSwitch } from '../saved-switch.tsx';
import { useQuery } from '@tanstack/react-query';
import { Plus, UserRoundMinus } from 'lucide-react';
import { useState } from 'react';
import type { User } from '#contract/features/office/admins/endpoints.ts';
import { InvitationButton, SignInBadge, useInvitations } from '#web/features/people/shared/invitation.tsx';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { AddDialog } from './add-dialog.tsx';
import { RemovalDialog } from './removal-dialog.tsx';

/** Whether the centre would still have an admin who can sign in without this account. */
export function hasSuccessor(users: User[], accountId: string): boolean {
  return users.some(({ id, isAdmin, signIn }) => id !== accountId && isAdmin && signIn === 'active');
}

/** An account, as the invitation dialog takes it. */
export const asMember = (user: User) => ({ ...user, userId: user.id });

function AdminRow({
  admin,
  onInvite,
  onRemove,
}: {
  admin: User;
  onInvite: () => void;
  onRemove?: () => void;
}) {
  const { admins: text, roles } = useText();
  return (
    <li className="flex items-start gap-3 py-3 sm:items-center">
      <Avatar id={admin.nannyId ?? admin.parentId ?? admin.id} name={admin.name} />
      <div className="flex min-w-0 grow justify-between max-sm:flex-col max-sm:items-start sm:items-center sm:gap-3">
        <div className="max-w-full min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="min-w-0 font-semibold">{admin.name}</span>
            <SignInBadge member={asMember(admin)} />
            {admin.isSuperAdmin && <Badge>{roles.superAdmin}</Badge>}
            {!admin.isAdmin && <Badge tone="info">{roles.finance}</Badge>}{' '}
            {admin.nannyId && <Badge>{roles.nanny}</Badge>}
            {admin.parentId && <Badge>{roles.parent}</Badge>}
          </p>
          <p className="text-sm text-quiet">{admin.email}</p>
        </div>
        <InvitationButton member={asMember(admin)} onOpen={onInvite} />
      </div>
      {onRemove && <IconButton icon={UserRoundMinus} label={text.remove(admin.name)} onClick={onRemove} />}
    </li>
  );
}

function RequiredFactor() {
  const text = useText().admins;
  const { data: settings } = useQuery(api.query('GET /api/centers/settings'));
  if (!settings) return null;
  return (
    <SavedSwitch
      label={text.requiresFactor}
      hint={text.requiresFactorHint}
      value={settings.requiresSecondFactor}
      save={(requiresSecondFactor) => saveSettings({ requiresSecondFactor })}
    />
  );
}

function Admins({ users }: { users: User[] }) {
  const { admins: text, demoLocked } = useText();
  const me = useMe();
  const invitations = useInvitations();
  const [isAdding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<User>();
  const admins = users.filter(({ isAdmin, isFinance }) => isAdmin || isFinance);
  const canLoseRole = ({ id, isSuperAdmin }: User) =>
    !isSuperAdmin && !me.center.isDemo && hasSuccessor(users, id);

  function announce(admin: User): void {
    invitations.followUp(asMember(admin), undefined, text.invited(admin.email));
    if (admin.signIn === 'active') toast(text[admin.isAdmin ? 'promoted' : 'madeFinance'](admin.name));
  }

  const add = (
    <Button variant="primary" icon={Plus} disabled={me.center.isDemo} onClick={() => setAdding(true)}>
      {text.add}
    </Button>
  );
  return (
    <Section title={text.title} hint={text.hint} actions={add}>
      <ul className="-my-2 divide-y">
        {admins.map((admin) => (
          <AdminRow
            key={admin.id}
            admin={admin}
            onInvite={() => invitations.open(asMember(admin))}
            onRemove={canLoseRole(admin) ? () => setRemoving(admin) : undefined}
          />
        ))}
      </ul>
      {admins.filter(({ isAdmin }) => isAdmin).length === 1 && (
        <Notice>{me.center.isDemo ? demoLocked : text.alone}</Notice>
      )}
      <RequiredFactor />
      {isAdding && (
        <AddDialog
          candidates={users.filter(({ isAdmin }) => !isAdmin)}
          onAdded={announce}
          onClose={() => setAdding(false)}
        />
      )}
      {removing && <RemovalDialog admin={removing} onClose={() => setRemoving(undefined)} />}
      {invitations.dialog}
    </Section>
  );
}

export function AdminsTab() {
  const query = useQuery({ ...api.query('GET /api/users'), staleTime: 0 });
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-60" />}>
      {(users) => <Admins users={users} />}
    </Loaded>
  );
}

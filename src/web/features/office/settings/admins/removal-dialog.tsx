import type { User } from '#contract/features/office/admins/endpoints.ts';
import { leave, useMe } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

export function RemovalDialog({ admin, onClose }: { admin: User; onClose: () => void }) {
  const text = useText().admins;
  const me = useMe();
  const keepsAccount = (admin.nannyId ?? admin.parentId) !== null;
  const outcome = keepsAccount ? 'keepsAccount' : 'losesAccount';
  const isOwn = admin.id === me.id;

  async function remove(): Promise<void> {
    await api.call('DELETE /api/admins/{id}', { id: admin.id });
    // One's own pages still hold what only an admin may see.
    if (isOwn) return keepsAccount ? location.replace('/settings') : leave();
    return toast(text[admin.isAdmin ? 'removed' : 'financeRemoved'](admin.name));
  }

  return (
    <ConfirmDialog
      refreshes={!isOwn}
      title={admin.isAdmin ? text.removal : text.financeRemoval}
      submitLabel={text.confirmRemoval}
      isDangerous
      onConfirm={remove}
      onClose={onClose}
    >
      <p>
        {isOwn
          ? text.own[outcome]
          : text[admin.isAdmin || !keepsAccount ? outcome : 'leavesAccounts'](admin.name)}
      </p>
    </ConfirmDialog>
  );
}

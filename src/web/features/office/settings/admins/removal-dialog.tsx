import type { User } from '#contract/features/office/admins/endpoints.ts';
import { leave, useMe } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

export function RemovalDialog({ admin, onClose }: { admin: User; onClose: () => void }) {
  const [text, me] = [useText().admins, useMe()];
  const keepsAccount = (admin.nannyId ?? admin.parentId) !== null;
  const outcome = keepsAccount ? 'keepsAccount' : 'losesAccount';
  const isOwn = admin.id === me.id;

  async function remove(): Promise<void> {
    await api.call('DELETE /api/admins/{id}', { id: admin.id });
    // One's own pages still hold what only an admin may see.
    if (isOwn) return keepsAccount ? location.replace('/settings') : leave();
    return toast(text.removed(admin.name));
  }

  return (
    <ConfirmDialog
      refreshes={!isOwn}
      title={text.removal}
      submitLabel={text.confirmRemoval}
      isDangerous
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{isOwn ? text.own[outcome] : text[outcome](admin.name)}</p>
    </ConfirmDialog>
  );
}

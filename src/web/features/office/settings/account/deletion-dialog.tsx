import { useQuery } from '@tanstack/react-query';
import { leave, useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { hasSuccessor } from '../admins/admins-tab.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

export function DeletionDialog({ onClose }: { onClose: () => void }) {
  const text = useText().deletion;
  const me = useMe();
  const { data: users } = useQuery({ ...api.query('GET /api/users'), staleTime: 0, enabled: me.isAdmin });

  if (me.isAdmin && users && !hasSuccessor(users, me.id)) {
    const choices = (
      <>
        <ButtonLink to="/settings/data" variant="dangerQuiet">
          {text.deleteCenter}
        </ButtonLink>
        <ButtonLink to="/settings?tab=admins" variant="primary">
          {text.nameAnother}
        </ButtonLink>
      </>
    );
    return (
      <Dialog title={text.question} width="narrow" footer={choices} onClose={onClose}>
        <p>{text.lastAdmin}</p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={text.question}
      submitLabel={text.confirm}
      isDangerous
      failure={text.failed}
      onConfirm={() => api.call('DELETE /api/user').then(leave)}
      refreshes={false}
      onClose={onClose}
    >
      <p>{text.consequence}</p> {me.hasOtherCenters && <p>{text.othersStay}</p>}
      {(me.parentId ?? me.nannyId) && <p className="text-quiet">{text.kept}</p>}
    </ConfirmDialog>
  );
}

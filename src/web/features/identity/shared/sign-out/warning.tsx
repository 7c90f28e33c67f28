import { emptyFor } from '#web/lib/outbox.ts';
import { signOut } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useText } from './messages/index.ts';

export default function Warning({ count, onClose }: { count: number; onClose: () => void }) {
  const text = useText();
  return (
    <ConfirmDialog
      isDangerous
      title={text.title(count)}
      submitLabel={text.confirm}
      onConfirm={() => emptyFor(signOut)}
      onClose={onClose}
      refreshes={false}
    >
      <p>{text.loss}</p>
    </ConfirmDialog>
  );
}

import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useText } from './messages/index.ts';

/** Shows a sentence that must be acknowledged. */
export type Tell = (message: string) => void;

export function InfoDialog({ message, onClose }: { message: string; onClose: () => void }) {
  const text = useText().info;
  const ok = (
    <Button variant="primary" data-autofocus onClick={onClose}>
      {text.ok}
    </Button>
  );
  return (
    <Dialog title={text.title} width="narrow" footer={ok} onClose={onClose}>
      <p role="alert">{message}</p>
    </Dialog>
  );
}

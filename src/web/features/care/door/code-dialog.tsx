import { useUiText } from '#web/ui/messages/index.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Button } from '#web/ui/button.tsx';

/** A code that is shown this once. */
export function CodeDialog({
  title,
  code,
  hint,
  onClose,
}: Record<'title' | 'code' | 'hint', string> & { onClose: () => void }) {
  const ui = useUiText();
  return (
    <Dialog
      title={title}
      width="narrow"
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          {ui.close}
        </Button>
      }
    >
      <output className="block rounded-xl bg-sky py-5 text-center text-2xl font-bold tracking-widest text-brand tabular-nums select-all sm:text-3xl">
        {code}
      </output>
      <p className="mt-4">{hint}</p>
    </Dialog>
  );
}

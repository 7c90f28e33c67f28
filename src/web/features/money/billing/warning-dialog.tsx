import type { InvoicesQuestion } from '#web/lib/api.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from './messages/index.ts';
import { StaleLines } from './stale-lines.tsx';

export default function WarningDialog({ refusal: { error, invoices }, answer }: InvoicesQuestion) {
  const text = useText().warning;
  const ui = useUiText();
  const footer = (
    <>
      <Button data-autofocus onClick={() => answer(false)}>
        {ui.cancel}
      </Button>
      <Button variant="primary" onClick={() => answer(true)}>
        {text.confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={text.title} footer={footer} onClose={() => answer(false)}>
      <p>
        {error} {invoices ? text.forAdmin : text.forOthers}
      </p>
      {invoices && <StaleLines invoices={invoices} />}
    </Dialog>
  );
}

import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useText } from './messages/index.ts';

export default function WelcomeDialog({ onClose }: { onClose: () => void }) {
  const text = useText().welcome;
  const footer = (
    <ButtonLink data-autofocus reloadDocument variant="primary" to="/dashboard">
      {text.open}
    </ButtonLink>
  );
  return (
    <Dialog title={text.title} width="narrow" footer={footer} onClose={onClose}>
      <p>{text.next}</p>
    </Dialog>
  );
}

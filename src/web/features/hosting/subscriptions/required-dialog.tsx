import { useEffect } from 'react';
import { meKey, queryClient } from '#web/lib/queries.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { dismissToast } from '#web/ui/toasts.tsx';
import { usePricingAddress } from './api.ts';
import { useText } from './messages/index.ts';

export default function RequiredDialog({ message, onClose }: { message: string; onClose: () => void }) {
  const text = useText();
  const pricing = usePricingAddress();
  // The refused action has shown the same sentence as a toast, which would cover this.
  useEffect(dismissToast, []);
  // The trial may have ended since the page was opened, and its banner should say so.
  useEffect(() => void queryClient.invalidateQueries({ queryKey: meKey }), []);

  const footer = (
    <>
      <Button onClick={onClose}>{text.required.later}</Button>
      <ButtonLink to={pricing} reloadDocument variant="primary">
        {text.seePlans}
      </ButtonLink>
    </>
  );
  return (
    <Dialog title={text.required.title} width="narrow" onClose={onClose} footer={footer}>
      <p>{message || text.required.fallback}</p>
    </Dialog>
  );
}

import { CameraOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '#web/lib/api.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useText } from '../messages/index.ts';
import { explainRefusal } from './cause.ts';

interface Child {
  id: string;
  name: string;
}

/** The children that a refusal for want of consent names. Any other error names none. */
function refusedChildren(error: unknown): Child[] {
  if (!(error instanceof ApiError) || error.answer.code !== 'photo_consent_missing') return [];
  return 'children' in error.answer ? (error.answer.children as Child[]) : [];
}

export function causeOf(error: unknown, text: ReturnType<typeof useText>): string {
  return error instanceof ApiError ? explainRefusal(error.status, error.answer, text) : text.failures.other;
}

export function MessageDialog({
  children,
  ...dialog
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}) {
  const text = useText();
  const button = (
    <Button data-autofocus variant="primary" className="min-w-24" onClick={dialog.onClose}>
      {text.composer.understood}
    </Button>
  );
  return (
    <Dialog width="narrow" footer={button} {...dialog}>
      {children}
    </Dialog>
  );
}

export function ConsentDialog({ refused, onClose }: { refused: Child[]; onClose: () => void }) {
  const { consent } = useText();
  return (
    <MessageDialog title={consent.title} onClose={onClose}>
      <p>{consent.text}</p>
      <ul className="flex flex-col gap-2">
        {refused.map(({ id, name }) => (
          <li key={id} className="flex items-center gap-3 rounded-xl bg-sunken p-3 font-semibold">
            <Avatar id={id} name={name} />
            <span className="min-w-0 grow">{name}</span>
            <CameraOff aria-hidden className="size-5 shrink-0 text-warn" />
          </li>
        ))}
      </ul>
      <p className="text-[15px] text-quiet">{consent.advice}</p>
    </MessageDialog>
  );
}

export function PublishFailure({ error, onClose }: { error: unknown; onClose: () => void }) {
  const text = useText();
  const refused = refusedChildren(error);
  if (refused.length > 0) return <ConsentDialog refused={refused} onClose={onClose} />;
  const isUnreachable = error instanceof ApiError && error.status === 0;
  return (
    <MessageDialog title={isUnreachable ? text.failures.network : text.failures.publish} onClose={onClose}>
      <p>{causeOf(error, text)}</p>
      <p className="text-[15px] text-quiet">{text.files.kept}</p>
    </MessageDialog>
  );
}

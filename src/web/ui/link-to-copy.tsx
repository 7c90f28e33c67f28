import { Copy } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { useUiText } from './messages/index.ts';
import { TextField } from './text-fields.tsx';
import { toast } from './toasts.tsx';

/** A site on plain http has no clipboard API, and elsewhere it can be refused: the older command remains. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.select();
    return document.execCommand('copy');
  }
}

interface LinkToCopyProps {
  label: string;
  hint: string;
  url: string;
  /** Another way to pass the link on. */
  otherAction?: ReactNode;
}

export function LinkToCopy({ label, hint, url, otherAction }: LinkToCopyProps) {
  const text = useUiText().link;
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    if (field.current) toast((await copyFrom(field.current)) ? text.copied : text.copyByHand);
  }

  return (
    <>
      <TextField
        ref={field}
        label={label}
        hint={hint}
        readOnly
        value={url}
        onChange={() => {}}
        onFocus={({ target }) => target.select()}
      />
      <div className="flex flex-wrap gap-2 *:grow">
        <Button data-autofocus variant="primary" icon={Copy} onClick={() => void copy()}>
          {text.copy}
        </Button>
        {otherAction}
      </div>
    </>
  );
}

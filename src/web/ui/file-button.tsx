import { Upload } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import { messageOf } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button } from './button.tsx';
import { useUiText } from './messages/index.ts';
import { toastError } from './toasts.tsx';

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept?: string;
  megabytes: number;
  /** The form's field that holds the file. */
  field?: string;
  send: (form: FormData) => Promise<unknown>;
  /** By default, a toast. */
  onFailure?: (cause: string) => void;
}

/** Sends a file as soon as it is chosen. A phone offers its camera too. */
export function FileButton({
  accept = 'image/*,application/pdf',
  megabytes,
  field = 'file',
  send,
  onFailure = toastError,
  ...button
}: FileButtonProps) {
  const ui = useUiText();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);

  async function upload(file: File): Promise<void> {
    if (file.size > megabytes * 2 ** 20) return onFailure(ui.tooLarge(megabytes));
    setBusy(true);
    const form = new FormData();
    form.set(field, file);
    await send(form).catch((error: unknown) => onFailure(messageOf(error)));
    // Even after a failure: a lost answer may hide a success.
    await refresh();
    setBusy(false);
  }

  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Emptied, so that the same file can be chosen again after a failure.
          target.value = '';
          if (file) void upload(file);
        }}
      />
      <Button icon={Upload} busy={busy} onClick={() => picker.current?.click()} {...button} />
    </>
  );
}

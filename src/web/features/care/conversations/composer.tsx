import { recallPrivate, rememberPrivate } from '#web/lib/storage.ts';
import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { toastError } from '#web/ui/toasts.tsx';
import { post } from '#web/lib/outbox.ts';
import { now } from '#web/lib/clock.ts';
import { newId } from '#web/lib/ids.ts';
import { limits } from '#contract/limits.ts';
import { TextArea } from '#web/ui/text-fields.tsx';
import { SendHorizontal } from 'lucide-react';
import { IconButton } from '#web/ui/button.tsx';
import { AttachButton, ChosenFiles } from '#web/features/care/shared/correspondence/attachments.tsx';
import { useText } from './messages/index.ts';
/** The files that were chosen last as long as the tab, and the text until the user signs out. */
const chosenFiles = new Map<string, File[]>();

const blank = { text: '', files: [] };

export function Composer({ id }: { id: string }) {
  const text = useText();
  const name = `draft ${useMe().id} ${id}`;
  const [draft, setDraft] = useState(() => ({
    text: recallPrivate(name) ?? '',
    files: chosenFiles.get(name) ?? [],
  }));

  function change(next: typeof draft): void {
    rememberPrivate(name, next.text);
    chosenFiles.set(name, next.files);
    setDraft(next);
  }

  async function send(): Promise<void> {
    if (!draft.text.trim() && draft.files.length === 0) return;
    change(blank);
    const payload = { id, messageId: newId(), text: draft.text };
    await post(
      [{ route: 'POST /api/conversations/{id}/messages', payload, files: draft.files, label: '' }],
      now().toISOString(),
    ).catch((error: unknown) => {
      change(draft);
      toastError(error);
    });
  }

  const picking = { files: draft.files, onChange: (files: File[]) => change({ ...draft, files }) };
  return (
    <>
      <ChosenFiles {...picking} />
      <div className="flex items-end gap-1">
        <AttachButton {...picking} />
        <TextArea
          label={text.message}
          hideLabel
          placeholder={text.message}
          rows={1}
          maxLength={limits.textLength}
          value={draft.text}
          className="min-w-0 grow [&_textarea]:field-sizing-content [&_textarea]:max-h-36 [&_textarea]:resize-none [&_textarea]:py-2.5"
          onChange={(typed) => change({ ...draft, text: typed })}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && void send()}
        />
        <IconButton
          variant="primary"
          icon={SendHorizontal}
          label={text.send}
          className="ml-1"
          onClick={() => void send()}
        />
      </div>
    </>
  );
}

import type { Attachment } from '#contract/features/care/attachments/fields.ts';
import { useRef } from 'react';
import { toastError } from '#web/ui/toasts.tsx';
import { attachmentLimits } from '#contract/features/care/attachments/rules.ts';
import { FileText, Paperclip, X } from 'lucide-react';
import { Button, IconButton } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

const chip =
  'flex min-h-11 max-w-full items-center gap-2 rounded-xl border bg-surface pl-3 text-sm font-medium text-ink';

interface FilesProps {
  files: File[];
  onChange: (files: File[]) => void;
}

export function AttachButton({ files, onChange, isLabelled }: FilesProps & { isLabelled?: boolean }) {
  const text = useText();
  const input = useRef<HTMLInputElement>(null);
  const open = () => input.current?.click();

  function add(picked: File[]): void {
    const all = [...files, ...picked];
    const { files: most, megabytes } = attachmentLimits;
    if (all.length > most) toastError(text.tooMany(most));
    else if (all.reduce((total, { size }) => total + size, 0) > megabytes * 2 ** 20)
      toastError(text.tooHeavy(megabytes));
    else onChange(all);
  }

  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept="image/*,.heic,application/pdf"
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      {isLabelled ? (
        <Button icon={Paperclip} className="self-start" onClick={open}>
          {text.attach}
        </Button>
      ) : (
        <IconButton variant="quiet" icon={Paperclip} label={text.attach} onClick={open} />
      )}
    </>
  );
}

export function ChosenFiles({ files, onChange }: FilesProps) {
  const text = useText();
  return (
    <ul className="flex flex-wrap gap-2 empty:hidden">
      {files.map((file, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- two files may have one name
        <li key={index} className={chip}>
          <span className="truncate">{file.name}</span>
          <IconButton
            icon={X}
            label={text.remove(file.name)}
            onClick={() => onChange(files.toSpliced(index, 1))}
          />
        </li>
      ))}
    </ul>
  );
}

interface AttachmentListProps {
  attachments: Attachment[];
  urlOf: (file: { attachmentId: string; size?: 'thumbnail' }) => string;
}

export function AttachmentList({ attachments, urlOf }: AttachmentListProps) {
  return (
    <ul className="flex flex-wrap items-start gap-2 empty:hidden">
      {attachments.map(({ id: attachmentId, name, kind }) => (
        <li key={attachmentId} className="max-w-full">
          <a
            href={urlOf({ attachmentId })}
            target="_blank"
            rel="noreferrer"
            className={kind === 'pdf' ? `${chip} pr-3` : 'block'}
          >
            {kind === 'pdf' ? (
              <>
                <FileText aria-hidden className="size-5 shrink-0 text-accent" />
                <span className="truncate">{name}</span>
              </>
            ) : (
              <img
                src={urlOf({ attachmentId, size: 'thumbnail' })}
                alt={name}
                loading="lazy"
                className="size-28 rounded-xl bg-sunken object-cover"
              />
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}

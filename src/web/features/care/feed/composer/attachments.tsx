import { Check, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormat } from '#web/lib/language.ts';
import { Badge, tones } from '#web/ui/badge.tsx';
import { classes } from '#web/ui/classes.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useText } from '../messages/index.ts';
import { Thumbnail } from '../thumbnail.tsx';
import { useDraft, type Attachment, type Draft } from './draft.ts';
import { causeOf } from './failures.tsx';
import { typeOf } from './file-rules.ts';
import { Tile, TileList } from './tile.tsx';

function Status({ attachment: { file, sending }, onRetry }: { attachment: Attachment; onRetry: () => void }) {
  const { files } = useText();
  const format = useFormat();
  if (sending.step === 'chosen') return null;
  if (sending.step === 'sent')
    return (
      <span className="absolute bottom-1.5 left-1.5 flex">
        <Badge tone="good" icon={Check}>
          {files.sent}
        </Badge>
      </span>
    );
  if (sending.step === 'sending')
    return (
      <span className="absolute inset-x-0 bottom-0 flex items-center gap-1.5 bg-surface px-2 py-1.5 text-xs font-semibold tabular-nums">
        <progress
          aria-label={files.progress(file.name)}
          value={sending.share}
          className="h-1.5 min-w-0 grow appearance-none overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-brand [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-brand"
        />
        {format.percent(sending.share * 100)}
      </span>
    );
  return (
    <button
      type="button"
      title={files.retry(file.name)}
      className={classes(
        'absolute inset-x-0 bottom-0 flex h-11 items-center justify-center gap-1.5 text-[13px] font-semibold -outline-offset-2',
        sending.step === 'failed' ? tones.bad : tones.warn,
      )}
      onClick={onRetry}
    >
      <RotateCw aria-hidden className="size-4 shrink-0" />
      {files[sending.step]}
      <span className="sr-only">{files.retry(file.name)}</span>
    </button>
  );
}

/** The chosen files, each with how its upload is going. `children` are tiles to show before them. */
export function Attachments({ draft, children }: { draft: Draft; children?: ReactNode }) {
  const text = useText();
  const format = useFormat();
  const { attachments, isPublishing } = useDraft(draft);
  const failures = attachments.flatMap(({ file, sending }) =>
    sending.step === 'failed' ? [{ name: file.name, cause: causeOf(sending.error, text) }] : [],
  );

  function dismissalOf(attachment: Attachment) {
    const { file, sending } = attachment;
    if (sending.step === 'sending')
      return { label: text.files.cancel(file.name), run: () => draft.cancel(attachment) };
    if (isPublishing) return undefined;
    return { label: text.files.remove(file.name), run: () => draft.remove(attachment) };
  }

  return (
    <>
      <TileList>
        {children}
        {attachments.map((attachment) => (
          <Tile key={attachment.id} dismiss={dismissalOf(attachment)}>
            <Thumbnail
              kind={typeOf(attachment.file).startsWith('video/') ? 'video' : 'image'}
              url={attachment.previewUrl}
              name={attachment.file.name}
            />
            <Status attachment={attachment} onRetry={() => draft.send(attachment)} />
          </Tile>
        ))}
      </TileList>
      {attachments.length > 0 && (
        <output className="-mt-2 text-sm text-quiet">{text.files.count(attachments.length)}</output>
      )}
      {[...new Set(failures.map(({ cause }) => cause))].map((cause) => (
        <Notice key={cause} tone="bad">
          {text.files.failure(
            format.list(failures.filter((failure) => failure.cause === cause).map(({ name }) => name)),
            cause,
          )}
        </Notice>
      ))}
    </>
  );
}

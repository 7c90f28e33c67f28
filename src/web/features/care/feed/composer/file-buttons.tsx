import { Camera, Images } from 'lucide-react';
import { useRef, useState, type ChangeEvent } from 'react';
import { feedLimits } from '#contract/features/care/feed/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { IconButton } from '#web/ui/button.tsx';
import { useText } from '../messages/index.ts';
import { useDraft, type Draft } from './draft.ts';
import { MessageDialog } from './failures.tsx';
import { acceptedFiles, sortOut, type Rejection } from './file-rules.ts';

/** The camera and the gallery. `publishedCount` is how many files the post already has. */
export function FileButtons({ draft, publishedCount = 0 }: { draft: Draft; publishedCount?: number }) {
  const text = useText();
  const format = useFormat();
  const { attachments, isPublishing } = useDraft(draft);
  const camera = useRef<HTMLInputElement>(null);
  const gallery = useRef<HTMLInputElement>(null);
  const [[rejection, ...laterRejections], setRejections] = useState<Rejection[]>([]);

  function open(input: HTMLInputElement | null): void {
    if (publishedCount + attachments.length < feedLimits.filesPerPost) input?.click();
    else setRejections([{ reason: 'tooMany', names: [] }]);
  }

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = attachments.map(({ file }) => file);
    const { accepted, rejections } = sortOut([...(target.files ?? [])], chosen, publishedCount);
    draft.attach(accepted);
    setRejections(rejections);
    // Or the same file could not be picked again after it was removed.
    target.value = '';
  }

  const look = { variant: 'quiet', disabled: isPublishing } as const;
  return (
    <>
      <IconButton icon={Camera} label={text.composer.camera} onClick={() => open(camera.current)} {...look} />
      <IconButton
        icon={Images}
        label={text.composer.gallery}
        onClick={() => open(gallery.current)}
        {...look}
      />
      <input ref={camera} hidden type="file" accept="image/*" capture="environment" onChange={take} />
      <input ref={gallery} hidden type="file" accept={acceptedFiles} multiple onChange={take} />
      {rejection && (
        <MessageDialog
          title={text.rejections[rejection.reason].title}
          onClose={() => setRejections(laterRejections)}
        >
          <p>{text.rejections[rejection.reason].text}</p>
          {rejection.names.length > 0 && (
            <p className="text-[15px] text-quiet">{text.leftOut(format.list(rejection.names))}</p>
          )}
        </MessageDialog>
      )}
    </>
  );
}

import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { Notice } from '#web/ui/notice.tsx';
import { useText } from './messages/index.ts';

export function PrescriptionPreview({ url, type, title }: { url: string; type?: string; title: string }) {
  const text = useText().prescription;
  const isPdf = type === 'application/pdf';
  // Most phones cannot show a PDF inside a page, and would download it unasked.
  const [isShown, setShown] = useState(!isPdf || navigator.pdfViewerEnabled);
  const frame = 'w-full rounded-xl border bg-sunken';
  return (
    <>
      {!isShown && <Notice>{text.noPreview}</Notice>}
      {isShown && isPdf && (
        <iframe src={`${url}#navpanes=0&view=FitH`} title={title} className={`${frame} h-[56dvh]`} />
      )}
      {isShown && !isPdf && (
        <img
          src={url}
          alt={title}
          className={`${frame} max-h-[56dvh] object-contain`}
          onError={() => setShown(false)}
        />
      )}
      <a
        href={url}
        target="_blank"
        rel="noreferrer"
        className="link -my-2 flex min-h-11 items-center gap-2 self-start"
      >
        <ExternalLink aria-hidden className="size-4" />
        {text.newTab}
      </a>
    </>
  );
}

import { Download, VideoOff } from 'lucide-react';
import { useState, type CSSProperties } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { useText } from '../messages/index.ts';

export function VideoSlide({ url, label, style }: { url: string; label?: string; style: CSSProperties }) {
  const { viewer } = useText();
  const [isUnplayable, setUnplayable] = useState(false);
  if (isUnplayable)
    return (
      <div className="flex flex-col items-center gap-4 px-14 text-center text-[#fff]">
        <VideoOff aria-hidden className="size-10" strokeWidth={1.5} />
        <p role="alert">{viewer.unplayable}</p>
        <ButtonLink to={url} reloadDocument download icon={Download}>
          {viewer.download}
        </ButtonLink>
      </div>
    );
  return (
    <video
      src={url}
      aria-label={label}
      controls
      autoPlay
      playsInline
      style={style}
      onError={() => setUnplayable(true)}
      // A browser that knows only the sound's codec raises no error, and plays it over a blank.
      onLoadedMetadata={({ currentTarget }) => setUnplayable(currentTarget.videoWidth === 0)}
      // On the player, arrows seek instead of changing slide.
      onKeyDown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
    >
      <track kind="captions" />
    </video>
  );
}

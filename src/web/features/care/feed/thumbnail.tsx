import { inShownCenter } from '#web/lib/center.ts';
import { Image, Play } from 'lucide-react';
import { useState } from 'react';
import type { Media } from '#contract/features/care/feed/endpoints.ts';
import { useInView } from '#web/lib/use-in-view.ts';

const cover = 'absolute inset-0 size-full object-cover';

/** Until a video has a thumbnail, its first frame is fetched once it nears the screen. */
function FirstFrame({ url, thumbnailUrl }: { url: string; thumbnailUrl?: string | null }) {
  const [isInView, watch] = useInView();
  return (
    <span ref={watch} aria-hidden className="absolute inset-0 grid place-items-center bg-[#1c2b30]">
      {thumbnailUrl && <img src={inShownCenter(thumbnailUrl)} alt="" loading="lazy" className={cover} />}
      {!thumbnailUrl && isInView && (
        <video
          src={`${inShownCenter(url)}#t=0.1`}
          preload="metadata"
          muted
          playsInline
          tabIndex={-1}
          className={cover}
        />
      )}
      <span className="relative grid size-12 place-items-center rounded-full bg-[#10191c]/65 text-[#fff]">
        <Play className="ml-0.5 size-5 fill-current" />
      </span>
    </span>
  );
}

/** Fills the positioned box that it is in. `name` stands in for a picture that the browser cannot draw. */
export function Thumbnail({
  kind,
  url,
  thumbnailUrl,
  name,
}: Pick<Media, 'kind' | 'url'> & { thumbnailUrl?: string | null; name?: string }) {
  const [isBroken, setBroken] = useState(false);
  if (kind === 'video') return <FirstFrame url={url} thumbnailUrl={thumbnailUrl} />;
  if (!isBroken)
    return (
      <img
        src={inShownCenter(thumbnailUrl ?? url)}
        alt=""
        loading="lazy"
        decoding="async"
        className={cover}
        onError={() => setBroken(true)}
      />
    );
  return (
    <span
      aria-hidden
      className="absolute inset-0 flex flex-col items-center justify-center gap-1 p-2 text-quiet"
    >
      <Image className="size-6" />
      <span className="max-w-full truncate text-xs">{name}</span>
    </span>
  );
}

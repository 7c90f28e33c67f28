import { Suspense, lazy } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import type { Media } from '#contract/features/care/feed/endpoints.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { classes } from '#web/ui/classes.ts';
import { useText } from '../messages/index.ts';
import { Thumbnail } from '../thumbnail.tsx';

const Viewer = lazy(() => import('../viewer/viewer.tsx'));

const tilesShown = 4;

/** The grid's width over its height, known before any picture has loaded. */
function shapeOf([first, ...others]: Media[]): number {
  const ratio = first && first.height > 0 ? first.width / first.height : 4 / 3;
  if (others.length === 0) return Math.min(Math.max(ratio, 4 / 5), 2);
  if (others.length === 1) return ratio < 1 ? 3 / 2 : 2;
  return ratio < 1 ? 1 : 4 / 3;
}

/** The open viewer is in the address, so that a phone's Back closes it instead of leaving the feed. */
function useViewedMedia() {
  const [id, replaceId] = useAddressValue('media', { replace: true });
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const wasOpenedHere = useLocation().state === 'viewer';
  return {
    id,
    open: (media: string) =>
      setParams({ ...Object.fromEntries(params), media }, { state: 'viewer', replace: Boolean(id) }),
    close: () => (wasOpenedHere ? void navigate(-1) : replaceId('')),
  };
}

export function MediaGrid({ medias }: { medias: Media[] }) {
  const text = useText();
  const viewed = useViewedMedia();
  const viewedIndex = medias.findIndex(({ id }) => id === viewed.id);
  const beyond = medias.length - tilesShown;
  return (
    <>
      <div
        className={classes('grid auto-rows-fr gap-0.5', medias.length > 1 && 'grid-cols-2')}
        style={{ aspectRatio: shapeOf(medias) }}
      >
        {medias.slice(0, tilesShown).map(({ id, kind, url, thumbnailUrl }, index) => (
          <button
            key={id}
            type="button"
            aria-haspopup="dialog"
            className={classes(
              'relative bg-sunken hover:brightness-95 focus-visible:z-10 focus-visible:outline-3 focus-visible:-outline-offset-3',
              medias.length === 3 && index === 0 && 'row-span-2',
            )}
            onClick={() => viewed.open(id)}
          >
            <span className="sr-only">{text.media[kind](index + 1, medias.length)}</span>
            {/* Alone, a picture is too wide for its thumbnail to stay sharp. */}
            <Thumbnail
              kind={kind}
              url={url}
              thumbnailUrl={medias.length === 1 && kind === 'image' ? null : thumbnailUrl}
            />
            {beyond > 0 && index === tilesShown - 1 && (
              <span className="absolute inset-0 grid place-items-center bg-[#10191c]/60 text-3xl font-bold text-[#fff]">
                +{beyond}
              </span>
            )}
          </button>
        ))}
      </div>
      {viewedIndex >= 0 && (
        <Suspense>
          <Viewer medias={medias} first={viewedIndex} onClose={viewed.close} />
        </Suspense>
      )}
    </>
  );
}

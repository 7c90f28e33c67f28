import { inShownCenter } from '#web/lib/center.ts';
import { ChevronLeft, ChevronRight, RotateCw, X, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import {
  ImageSlide,
  Lightbox,
  type ContainerRect,
  type ControllerRef,
  type Render,
  type RenderSlideProps,
  type ZoomRef,
} from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import 'yet-another-react-lightbox/styles.css';
import type { Media } from '#contract/features/care/feed/endpoints.ts';
import { useText } from '../messages/index.ts';
import { useSwipe } from './use-swipe.ts';
import { VideoSlide } from './video-slide.tsx';
import './viewer.css';

const icons: Render = {
  iconPrev: () => <ChevronLeft aria-hidden />,
  iconNext: () => <ChevronRight aria-hidden />,
  iconClose: () => <X aria-hidden />,
  iconZoomIn: () => <ZoomIn aria-hidden />,
  iconZoomOut: () => <ZoomOut aria-hidden />,
};

/** The size and turn with which a picture fills the screen without spilling over it. */
function fitted({ width, height }: Media, rect: ContainerRect, quarterTurns: number) {
  const [across, down] = quarterTurns % 2 === 0 ? [width, height] : [height, width];
  const scale = Math.min(rect.width / across, rect.height / down);
  const size = Number.isFinite(scale) ? { width: width * scale, height: height * scale } : rect;
  return { ...size, maxWidth: 'none', maxHeight: 'none', flexShrink: 0, rotate: `${quarterTurns * 90}deg` };
}

interface ViewerProps {
  medias: Media[];
  first: number;
  onClose: () => void;
}

export default function Viewer({ medias, first, onClose }: ViewerProps) {
  const text = useText();
  const controller = useRef<ControllerRef>(null);
  const zoom = useRef<ZoomRef>(null);
  const swipe = useSwipe(controller, zoom);
  const [index, setIndex] = useState(first);
  const [turns, setTurns] = useState<Record<string, number>>({});

  const slides = useMemo(
    () =>
      medias.map(({ kind, url, width, height }, position) => ({
        src: inShownCenter(url),
        alt: text.media[kind](position + 1, medias.length),
        // A slide without a size cannot be zoomed, which leaves a video's controls alone.
        ...(kind === 'image' && { width, height }),
      })),
    [medias, text],
  );

  function rotate(): void {
    const url = medias[index]?.url ?? '';
    setTurns({ ...turns, [url]: (turns[url] ?? 0) + 1 });
  }

  function renderSlide({ slide, offset, rect }: RenderSlideProps) {
    const media = medias.find(({ url }) => inShownCenter(url) === slide.src);
    if (!media) return null;
    const style = fitted(media, rect, turns[media.url] ?? 0);
    // Only the video in view exists, so that leaving it stops it.
    if (media.kind === 'video')
      return offset === 0 ? <VideoSlide url={slide.src} label={slide.alt} style={style} /> : <span />;
    const iconError = () => (
      <p className="text-center leading-normal text-[#fff]">{text.viewer.unavailable}</p>
    );
    return <ImageSlide {...{ slide, offset, rect, style }} render={{ iconError }} />;
  }

  const counter = (
    <p className="absolute top-2 left-2 rounded-full bg-[#10191c]/70 px-4 leading-11 font-semibold text-[#fff] tabular-nums">
      {index + 1} / {medias.length}
    </p>
  );
  const rotateButton = (
    <button
      key="rotate"
      type="button"
      className="yarl__button"
      aria-label={text.viewer.rotate}
      title={text.viewer.rotate}
      onClick={rotate}
    >
      <RotateCw aria-hidden />
    </button>
  );

  return (
    <Lightbox
      open
      close={onClose}
      className="viewer"
      slides={slides}
      index={index}
      on={{ view: (view) => setIndex(view.index) }}
      labels={text.viewer.labels}
      plugins={[Zoom]}
      zoom={{ ref: zoom, maxZoomPixelRatio: 2 }}
      animation={{ fade: 220, swipe: 250 }}
      carousel={{ finite: medias.length === 1, preload: 1, padding: 0 }}
      controller={{ ref: controller, closeOnPullDown: true }}
      portal={{ container: swipe }}
      toolbar={{ buttons: ['zoom', rotateButton, 'close'] }}
      render={{
        ...icons,
        ...(medias.length === 1 && { buttonPrev: () => null, buttonNext: () => null }),
        slide: renderSlide,
        controls: () => counter,
      }}
    />
  );
}

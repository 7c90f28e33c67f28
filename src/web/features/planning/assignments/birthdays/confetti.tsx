import { create } from 'canvas-confetti';

const burstMilliseconds = 1200;
const colors = ['#0b5566', '#b4432b', '#f0c66c', '#86cfdf', '#8fd9ae', '#f5a48d'];

function celebrate(canvas: HTMLCanvasElement): () => void {
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  // The library's worker is a blob, which the content security policy forbids.
  const fire = create(canvas, { useWorker: false, disableForReducedMotion: true });
  const burst = () => void fire({ particleCount: 70, spread: 100, origin: { y: 0.55 }, colors });
  burst();
  const timer = setInterval(burst, burstMilliseconds);
  return () => {
    clearInterval(timer);
    fire.reset();
  };
}

/** Bursts for as long as it is rendered. Put it inside the dialog, which covers everything else. */
export default function Confetti() {
  return <canvas ref={celebrate} aria-hidden className="pointer-events-none fixed inset-0 size-full" />;
}

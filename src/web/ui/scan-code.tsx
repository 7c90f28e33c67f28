import { encode } from 'uqr';

/** Hidden from screen readers: give its content as text beside it. */
export function ScanCode({ content }: { content: string }) {
  const { data, size } = encode(content, { ecc: 'M', border: 4 });
  const dots = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');

  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-48 rounded-xl bg-white"
    >
      <path d={dots} fill="black" />
    </svg>
  );
}

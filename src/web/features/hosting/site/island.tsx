import type { ReactNode } from 'react';

export type IslandName = 'cookies' | 'counters' | 'reviews' | `plan-${'decouverte' | 'essentiel' | 'pro'}`;

/** A place that the browser brings to life. Its plain version shows until the live one stands beside it. */
export function Island({
  name,
  className,
  children,
}: {
  name: IslandName;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div data-island={name} className={className}>
      <div className="not-only:hidden">{children}</div>
    </div>
  );
}

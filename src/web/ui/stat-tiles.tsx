import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from './classes.ts';
import { pastels, type Pastel } from './pastels.ts';

export interface Stat {
  label: string;
  /** Left out while it loads. */
  value: ReactNode | undefined;
  icon: LucideIcon;
  pastel: Pastel;
  note?: ReactNode;
}

interface StatTilesProps {
  stats: Stat[];
  /** A long first figure gets a phone's whole width. */
  leadWithFirst?: boolean;
  /** Four figures stay two by two on a wide screen, to leave room beside them. */
  inPairs?: boolean;
}

/** Three or four figures in a row. */
export function StatTiles({ stats, leadWithFirst, inPairs }: StatTilesProps) {
  const columns = stats.length === 4 ? classes('grid-cols-2', !inPairs && 'lg:grid-cols-4') : 'grid-cols-3';
  return (
    <ul
      className={classes(
        'grid gap-2 sm:gap-4',
        columns,
        leadWithFirst && 'max-sm:grid-cols-2 max-sm:*:first:col-span-2',
      )}
    >
      {stats.map(({ label, value, icon: Icon, pastel, note }) => (
        <li key={label} className="card flex min-w-0 items-start gap-3.5 p-3 max-[359px]:px-2 sm:p-4">
          <span
            className={classes(
              'grid size-11 shrink-0 place-items-center rounded-xl max-sm:hidden',
              pastels[pastel],
            )}
          >
            <Icon aria-hidden className="size-5" />
          </span>
          <div className="min-w-0">
            <p className="text-2xl leading-7 font-bold tabular-nums">
              {value ?? <span className="inline-block h-5 w-12 animate-pulse rounded-md bg-sunken" />}
            </p>
            <p className="text-[13px] leading-tight text-quiet sm:text-sm">{label}</p>
            {note && <div className="mt-1.5 text-[13px] leading-tight text-quiet">{note}</div>}
          </div>
        </li>
      ))}
    </ul>
  );
}

import { X } from 'lucide-react';
import type { ReactNode } from 'react';

export function TileList({ children }: { children: ReactNode }) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-2 empty:hidden">{children}</ul>
  );
}

interface TileProps {
  /** The cross in its corner. */
  dismiss?: { label: string; run: () => void };
  children: ReactNode;
}

/** A file of a post that is being written or changed. */
export function Tile({ dismiss, children }: TileProps) {
  return (
    <li className="relative aspect-square overflow-hidden rounded-xl bg-sunken">
      {children}
      {dismiss && (
        <button
          type="button"
          aria-label={dismiss.label}
          title={dismiss.label}
          className="absolute top-0 right-0 grid size-11 place-items-center rounded-xl -outline-offset-2"
          onClick={dismiss.run}
        >
          <X aria-hidden className="size-7 rounded-full bg-[#10191c]/70 p-1.5 text-[#fff]" />
        </button>
      )}
    </li>
  );
}

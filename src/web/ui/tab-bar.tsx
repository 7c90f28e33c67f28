import type { LucideIcon } from 'lucide-react';
import { Link, type To } from 'react-router';
import { classes } from './classes.ts';

export interface Tab {
  to: To;
  label: string;
  icon: LucideIcon;
  isCurrent: boolean;
}

/** Links, since each tab has an address of its own. */
export function TabBar({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav aria-label={label} className="flex border-b sm:gap-2 print:hidden">
      {tabs.map(({ icon: Icon, ...tab }) => (
        <Link
          key={tab.label}
          to={tab.to}
          aria-current={tab.isCurrent ? 'page' : undefined}
          className={classes(
            '-mb-px flex min-h-12 items-center justify-center gap-x-2 gap-y-1 rounded-t-xl border-b-2',
            'border-transparent px-1 py-2 text-[13px] font-semibold text-quiet',
            'hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-brand',
            'max-sm:grow max-sm:flex-col sm:px-3 sm:text-[15px]',
          )}
        >
          <Icon aria-hidden className="size-[18px] shrink-0" />
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}

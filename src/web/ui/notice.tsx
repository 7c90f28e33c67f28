import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { tones } from './badge.tsx';
import { classes } from './classes.ts';

const icons = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof icons;
  /** A button or a link that deals with it. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', action, children }: NoticeProps) {
  const Icon = icons[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={classes(
        'flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl px-4 py-3 text-[15px]',
        tones[tone],
      )}
    >
      <div className="flex min-w-0 grow basis-56 gap-3">
        <Icon aria-hidden className="mt-0.5 size-[18px] shrink-0" />
        <div className="min-w-0 text-ink">{children}</div>
      </div>
      {action}
    </div>
  );
}

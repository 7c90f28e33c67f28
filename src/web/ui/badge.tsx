import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from './classes.ts';

export const tones = {
  neutral: 'bg-sunken text-quiet',
  info: 'bg-sky text-brand',
  good: 'bg-mint text-good',
  warn: 'bg-butter text-warn',
  bad: 'bg-rose text-bad',
};
export type Tone = keyof typeof tones;

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span
      className={classes(
        'inline-flex max-w-full items-center gap-1.5 rounded-xl px-2.5 py-1 text-[13px] leading-4 font-semibold',
        tones[tone],
      )}
    >
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0" />}
      <span className="min-w-0">{children}</span>
    </span>
  );
}

import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** The next step. */
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, action }: EmptyStateProps) {
  return (
    <div className="flex flex-col items-center gap-2 rounded-2xl border border-dashed border-edge/40 px-6 py-10 text-center">
      <div aria-hidden className="relative mb-2 grid size-20 place-items-center">
        <span className="absolute inset-0 rounded-[42%_58%_55%_45%/48%_42%_58%_52%] bg-sky" />
        <span className="absolute top-0 -right-2 size-5 rounded-full bg-peach" />
        <span className="absolute bottom-2 -left-3 size-3 rounded-full bg-butter" />
        <Icon className="relative size-8 text-brand" strokeWidth={1.75} />
      </div>
      <p className="text-lg font-bold">{title}</p>
      {text && <p className="max-w-md text-quiet">{text}</p>}
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}

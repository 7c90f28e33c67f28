import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff, Lock, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRefused, messageOf } from '#web/lib/api.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import { useUiText } from './messages/index.ts';

/** Give it the size of what it stands for, so that the page does not shift. */
export function Skeleton({ className = 'h-40', count = 1 }: { className?: string; count?: number }) {
  return Array.from({ length: count }, (_, index) => (
    <div key={index} aria-hidden className={classes('animate-pulse rounded-2xl bg-line/50', className)} />
  ));
}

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

export function ErrorState({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const ui = useUiText();
  const retry = (
    <Button icon={RotateCw} onClick={onRetry}>
      {ui.retry}
    </Button>
  );
  return (
    <div role="alert">
      {isRefused(error) ? (
        <EmptyState icon={Lock} title={error.message} />
      ) : (
        <EmptyState icon={CloudOff} title={ui.loadFailed} text={messageOf(error)} action={retry} />
      )}
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's skeleton, then its error with a retry, or its content. */
export function Loaded<Data>({ query, skeleton = <Skeleton />, children }: LoadedProps<Data>) {
  const ui = useUiText();
  if (query.data !== undefined) return children(query.data);
  if (query.isError) return <ErrorState error={query.error} onRetry={() => void query.refetch()} />;
  return (
    <div aria-busy className="flex flex-col gap-4">
      <output className="sr-only">{ui.loading}</output>
      {skeleton}
    </div>
  );
}

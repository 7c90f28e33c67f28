import { EmptyState } from './empty-state.tsx';
import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff, Lock, RotateCw } from 'lucide-react';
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

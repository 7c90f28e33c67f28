import type { UseQueryResult } from '@tanstack/react-query';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '#web/lib/api.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';

interface FoundProps<Data> {
  query: UseQueryResult<Data>;
  /** Said when the record is gone, or is not the user's to see. */
  missing: string;
  skeleton: ReactNode;
  children: (data: Data) => ReactNode;
}

/** `Loaded`, for a record that the address names. Trying again would not bring back a missing one. */
export function Found<Data>({ missing, ...loaded }: FoundProps<Data>) {
  const { error } = loaded.query;
  if (error instanceof ApiError && error.status === 404)
    return <EmptyState icon={CalendarX} title={missing} />;
  return <Loaded {...loaded} />;
}

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type * as enrolment from '#contract/features/people/enrolment/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useMe } from '#web/lib/session.ts';
import { PicturesContext } from '#web/ui/avatar.tsx';

const api = client<typeof enrolment>();
const none = {};

const addressesOf = (versions: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(versions).map(([id, version]) => [
      id,
      api.url('GET /api/children/{id}/portrait', { id, v: version }),
    ]),
  );

/** Gives every avatar below it the child's portrait. A centre that has none is not even asked. */
export function Portraits({ children }: { children: ReactNode }) {
  const { data } = useQuery({
    ...api.query('GET /api/portraits'),
    enabled: useMe().center.hasPortraits,
    select: addressesOf,
  });
  return <PicturesContext value={data ?? none}>{children}</PicturesContext>;
}

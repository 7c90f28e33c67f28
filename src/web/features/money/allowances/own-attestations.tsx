import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { AttestationList } from './attestation-list.tsx';
import { useText } from './messages/index.ts';

/** For a guardian's papers of the year. It shows nothing to the many who have no free hourly price. */
export function OwnAttestations({ year }: { year: number }) {
  const text = useText().cmg;
  const { parentId } = useMe();
  const query = useQuery({
    ...api.query('GET /api/allowances/cmg', { year }),
    enabled: parentId !== null,
    select: (attestations) => attestations.filter(({ parent }) => parent.id === parentId),
  });
  if (!query.isError && !query.data?.length) return null;
  return (
    <Section title={text.title} hint={text.ownHint}>
      <Loaded query={query}>{(attestations) => <AttestationList attestations={attestations} />}</Loaded>
    </Section>
  );
}

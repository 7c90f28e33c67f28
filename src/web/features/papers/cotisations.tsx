import { useQuery } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import type { Cotisation } from '#contract/features/cotisations/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PaperList, type Paper } from './paper-list.tsx';

export function Cotisations({ year }: { year: number }) {
  const [text, format] = [useText().cotisations, useFormat()];
  const query = useQuery(api.query('GET /api/cotisations', { year }));

  const paperOf = ({ id, kind, member, amount, paidOn, validUntil }: Cotisation): Paper => ({
    key: id,
    person: member,
    badge: kind === 'nanny' && <Badge>{text.nanny}</Badge>,
    detail: text.dates(format.date(paidOn), format.date(validUntil)),
    amount,
    label: text.of(member.name, format.longDate(paidOn)),
    download: () => api.download('GET /api/cotisations/{id}/receipt', { id }),
  });

  return (
    <Section title={text.title} hint={text.hint(year)}>
      <Loaded query={query} skeleton={<Skeleton className="h-32" />}>
        {(cotisations) =>
          cotisations.length === 0 ? (
            <EmptyState icon={HandCoins} title={text.empty(year)} text={text.emptyText} />
          ) : (
            <PaperList name="cotisation" papers={cotisations.map(paperOf)} action={text.one} />
          )
        }
      </Loaded>
    </Section>
  );
}

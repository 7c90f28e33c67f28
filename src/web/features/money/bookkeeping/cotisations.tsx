import { useQuery } from '@tanstack/react-query';
import { Ban, HandCoins } from 'lucide-react';
import { useState } from 'react';
import type { Cotisation } from '#contract/features/money/cotisations/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PaperList, type Paper } from './paper-list.tsx';

export function Cotisations({ year }: { year: number }) {
  const text = useText().cotisations;
  const format = useFormat();
  const query = useQuery(api.query('GET /api/cotisations', { year }));

  const { managesMoney } = useMe();
  const [voided, setVoided] = useState<Pick<Cotisation, 'id' | 'member' | 'amount' | 'paidOn'>>();
  const paperOf = ({ id, kind, member, amount, paidOn, validUntil }: Cotisation): Paper => ({
    key: id,
    person: member,
    badge: kind === 'nanny' && <Badge>{text.nanny}</Badge>,
    detail: text.dates(format.date(paidOn), format.date(validUntil)),
    amount,
    label: text.of(member.name, format.longDate(paidOn)),
    download: () => api.download('GET /api/cotisations/{id}/receipt', { id }),
    otherAction: managesMoney && (
      <IconButton
        icon={Ban}
        label={text.voidOf(member.name, format.longDate(paidOn))}
        className="-mx-2"
        onClick={() => setVoided({ id, member, amount, paidOn })}
      />
    ),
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
      {voided && (
        <ConfirmDialog
          isDangerous
          title={text.voidTitle}
          cancelLabel={text.keep}
          submitLabel={text.void}
          onConfirm={() =>
            api
              .call('DELETE /api/cotisations/{id}', { id: voided.id })

              .then(() => toast(text.voided))
          }
          onClose={() => setVoided(undefined)}
        >
          <p>
            {text.voidText(voided.member.name, format.money(voided.amount), format.longDate(voided.paidOn))}
          </p>
        </ConfirmDialog>
      )}
    </Section>
  );
}

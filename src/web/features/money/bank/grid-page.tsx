import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PaymentGrid } from './payment-grid.tsx';
import { SlipsSection } from './slips-section.tsx';

function Owing() {
  const text = useText().grid;
  const query = useQuery({
    ...api.query('GET /api/payment-history/balances'),
    staleTime: 0,
    select: (all) => all.filter(({ balance }) => balance > 0),
  });
  return (
    <Loaded query={query}>
      {(families) =>
        families.length > 0 ? (
          <PaymentGrid families={families} />
        ) : (
          <EmptyState icon={CircleCheck} title={text.empty} />
        )
      }
    </Loaded>
  );
}

export default function GridPage() {
  const text = useText().grid;
  return (
    <MoneyPage title={text.title} subtitle={text.subtitle}>
      <Owing />
      <SlipsSection />
    </MoneyPage>
  );
}

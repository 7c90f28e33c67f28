import { PaymentsPage } from '#web/features/money/billing/payments-page.tsx';
import { MandateSection } from '#web/features/money/debits/mandate-section.tsx';
import { DepositSection } from '#web/features/money/deposits/deposit-section.tsx';
import { useMe } from '#web/lib/session.ts';

export default function OwnPaymentsPage() {
  const { parentId, name } = useMe();
  const payer = parentId && { id: parentId, name };
  return (
    <PaymentsPage
      below={
        payer && (
          <>
            <MandateSection payer={payer} />
            <DepositSection payer={payer} />
          </>
        )
      }
    />
  );
}

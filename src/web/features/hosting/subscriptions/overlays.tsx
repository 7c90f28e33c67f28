import { Suspense, useEffect, useState } from 'react';
import { onSubscriptionRequired } from '#web/lib/api.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';

const RequiredDialog = lazyWithTexts(() => import('./required-dialog.tsx'));
const CheckoutDialog = lazyWithTexts(() => import('./checkout-dialog.tsx'));

function returnFromCheckout() {
  const query = new URLSearchParams(location.search);
  return query.get('checkout') === 'success' ? { sessionId: query.get('session_id') } : undefined;
}

/** On every page, signed in or not. The dialogs are fetched only when they open. */
export function SubscriptionOverlays() {
  const [refusal, setRefusal] = useState<string>();
  const [checkout, setCheckout] = useState(returnFromCheckout);
  useEffect(() => onSubscriptionRequired(setRefusal), []);
  return (
    <Suspense>
      {refusal !== undefined && <RequiredDialog message={refusal} onClose={() => setRefusal(undefined)} />}
      {checkout && <CheckoutDialog {...checkout} onClose={() => setCheckout(undefined)} />}
    </Suspense>
  );
}

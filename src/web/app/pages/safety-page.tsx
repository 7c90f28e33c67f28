import { Suspense, useState } from 'react';
import { useParams } from 'react-router';
import { SafetyPage } from '#web/features/care/safety/safety-page.tsx';
import { lazyWithTexts } from '#web/lib/lazy.ts';

const PrescriptionOf = lazyWithTexts(() => import('#web/features/people/children/prescription-of.tsx'));

export default function ChildSafetyPage() {
  const { childId = '' } = useParams();
  const [showsPrescription, showPrescription] = useState(false);
  return (
    <>
      <SafetyPage childId={childId} onPrescription={() => showPrescription(true)} />
      <Suspense>
        {showsPrescription && <PrescriptionOf childId={childId} onClose={() => showPrescription(false)} />}
      </Suspense>
    </>
  );
}

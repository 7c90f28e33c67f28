import { Suspense, useState } from 'react';
import type { Named } from '#contract/fields.ts';
import { NannyDirectory } from '#web/features/people/nannies/directory.tsx';
import { lazyWithTexts } from '#web/lib/lazy.ts';

const NannyPlanningDialog = lazyWithTexts(
  () => import('#web/features/planning/assignments/nanny-planning-dialog.tsx'),
);

export default function NanniesPage() {
  const [opened, setOpened] = useState<Named>();
  return (
    <>
      <NannyDirectory onOpenPlanning={setOpened} />
      <Suspense>
        {opened && <NannyPlanningDialog nanny={opened} onClose={() => setOpened(undefined)} />}
      </Suspense>
    </>
  );
}

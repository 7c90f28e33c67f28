import { Cake } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { Birthday } from '#contract/features/office/dashboard/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { pastelOf } from '#web/ui/pastels.ts';
import { useText } from '../messages/index.ts';

const Confetti = lazy(() => import('./confetti.tsx'));

export default function BirthdayDialog({
  birthdays,
  onClose,
}: {
  birthdays: Birthday[];
  onClose: () => void;
}) {
  const text = useText().birthday;
  const footer = (
    <Button variant="primary" data-autofocus onClick={onClose}>
      {text.close}
    </Button>
  );
  return (
    <Dialog title={text.title} width="narrow" footer={footer} onClose={onClose}>
      <ul className="flex flex-col gap-3">
        {birthdays.map(({ id, name, age }) => (
          <li key={id} className={classes('flex items-center gap-4 rounded-2xl p-4', pastelOf(id))}>
            <span className="grid size-14 shrink-0 place-items-center rounded-full bg-surface text-accent">
              <Cake aria-hidden className="size-7" strokeWidth={1.75} />
            </span>
            <p className="min-w-0">
              <strong className="block text-xl">{name}</strong> {text.turns(age)}
            </p>
          </li>
        ))}
      </ul>
      {matchMedia('(prefers-reduced-motion: no-preference)').matches && (
        <Suspense>
          <Confetti />
        </Suspense>
      )}
    </Dialog>
  );
}

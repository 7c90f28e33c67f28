import { ChevronRight, Pill } from 'lucide-react';
import { useState } from 'react';
import type { SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { nextDoseAt } from '#contract/features/care/safety/rules.ts';
import { now } from '#web/lib/clock.ts';
import { classes } from '#web/ui/classes.ts';
import { useText } from '../messages/index.ts';
import { useWhen } from '../use-when.ts';
import { GiveDialog } from './dose-dialogs.tsx';

/** For a child's card: each medicine in force, with its last dose and its next. Pressing one records a dose. */
export function TreatmentButtons({ sheet }: { sheet: SafetySheet }) {
  const { medicines: text, give } = useText();
  const when = useWhen({ brief: true });
  const [givenId, setGivenId] = useState<string>();
  const active = sheet.treatments.filter(({ state }) => state === 'active');
  const given = sheet.treatments.find(({ id }) => id === givenId);

  return (
    <>
      {active.map((treatment) => {
        const { id, medicine, dose, lastDose } = treatment;
        const next = nextDoseAt(treatment);
        const isTooSoon = next !== null && next > now();
        return (
          <button
            key={id}
            type="button"
            aria-haspopup="dialog"
            className={classes(
              'relative flex min-h-11 items-center gap-2.5 rounded-xl px-3 py-1.5 text-left text-sm',
              isTooSoon ? 'bg-butter' : 'bg-lilac',
            )}
            onClick={() => setGivenId(id)}
          >
            <Pill aria-hidden className="size-[18px] shrink-0" />
            <span className="min-w-0 grow">
              <span className="sr-only">{give.open} · </span>
              <strong className="block">{`${medicine} · ${dose}`}</strong>
              {lastDose
                ? `${text.lastAt(when(lastDose.at))} · ${isTooSoon ? text.nextFrom(when(next)) : text.mayBeGiven}`
                : text.noDose}
            </span>
            <ChevronRight aria-hidden className="size-4 shrink-0 text-quiet" />
          </button>
        );
      })}
      {given && <GiveDialog sheet={sheet} treatment={given} onClose={() => setGivenId(undefined)} />}
    </>
  );
}

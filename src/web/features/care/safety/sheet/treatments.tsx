import { Clock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Treatment } from '#contract/features/care/safety/endpoints.ts';
import { nextDoseAt } from '#contract/features/care/safety/rules.ts';
import { capitalise } from '#contract/format.ts';
import { DocumentLink } from '#web/features/people/shared/document-link.tsx';
import { now } from '#web/lib/clock.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { classes } from '#web/ui/classes.ts';
import { useText } from '../messages/index.ts';
import { useWhen } from '../use-when.ts';

const stateTones = {
  upcoming: 'info',
  active: 'good',
  ended: 'neutral',
  withdrawn: 'bad',
  lapsed: 'bad',
} as const;

export function LastDose({ treatment }: { treatment: Treatment }) {
  const text = useText().medicines;
  const when = useWhen();
  const [openedAt] = useState(now);
  const { lastDose } = treatment;
  const next = nextDoseAt(treatment);
  const isTooSoon = next !== null && next > openedAt;
  return (
    <div className={classes('flex gap-3 rounded-xl p-3', isTooSoon ? 'bg-butter' : 'bg-sunken')}>
      <Clock aria-hidden className="mt-0.5 size-[18px] shrink-0 text-quiet" />
      {lastDose ? (
        <div className="min-w-0">
          <p className="text-sm font-semibold text-quiet">{text.lastDose}</p>
          <p className="text-lg leading-snug font-bold">{capitalise(when(lastDose.at))}</p>
          <p className="text-[15px]">{`${lastDose.dose}, ${text.by(lastDose.givenBy)}`}</p>
          {isTooSoon && (
            <p className="mt-1 text-[15px] font-semibold text-warn">{text.notBefore(when(next))}</p>
          )}
        </div>
      ) : (
        <p className="text-[15px] text-quiet">{text.noDose}</p>
      )}
    </div>
  );
}

export function Terms({ treatment }: { treatment: Treatment }) {
  const text = useText().medicines;
  const { date } = useFormat();
  const { medicine, dose, instructions, hoursBetween, from, until, state, signedBy, onPaper } = treatment;
  const details = [
    text.period(date(from), date(until)),
    (onPaper ? text.signedOnPaper : text.signed)(signedBy),
  ];
  return (
    <div className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="min-w-0 font-bold">{`${medicine} · ${dose}`}</p>
        <Badge tone={stateTones[state]}>{text.states[state]}</Badge>
      </div>
      {instructions && <p className="whitespace-pre-line">{instructions}</p>}
      {hoursBetween && <p>{text.gap(hoursBetween)}</p>}
      <p className="text-sm text-quiet">{details.join(' · ')}</p>
    </div>
  );
}

export function Treatments(props: {
  treatments: Treatment[];
  actionsFor?: (treatment: Treatment) => ReactNode;
}) {
  const { medicines: text, ownPrescription } = useText();
  if (props.treatments.length === 0) return <p className="text-quiet">{text.none}</p>;
  return (
    <ul className="divide-y">
      {props.treatments.map((treatment) => (
        <li key={treatment.id} className="flex flex-col gap-3 py-4 first:pt-0 last:pb-0">
          <Terms treatment={treatment} />
          {treatment.documentId && (
            <p>
              <DocumentLink id={treatment.documentId}>{ownPrescription.open}</DocumentLink>
            </p>
          )}
          <LastDose treatment={treatment} />
          {props.actionsFor?.(treatment)}
        </li>
      ))}
    </ul>
  );
}

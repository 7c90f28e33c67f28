import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Dose, SafetySheet, Treatment } from '#contract/features/care/safety/endpoints.ts';
import { follows } from '#web/lib/live.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { Terms } from '../sheet/treatments.tsx';
import { useWhen } from '../use-when.ts';
import { CorrectionDialog } from './dose-dialogs.tsx';

const linesInView = 6;

function Line({ line, isFolded, onCorrect }: { line: Dose; isFolded: boolean; onCorrect?: () => void }) {
  const { register: text, medicines } = useText();
  const when = useWhen({ dated: true });
  const { medicine, dose, at, givenBy, note, correctsId, cancels, isCorrected } = line;
  return (
    <li
      className={classes(
        'break-inside-avoid items-start gap-2 py-3',
        isFolded ? 'hidden print:flex' : 'flex',
      )}
    >
      <div className="flex min-w-0 grow flex-col gap-0.5">
        <div className="flex flex-wrap items-center gap-2">
          <p className={classes('min-w-0 font-bold', (isCorrected || cancels) && 'text-quiet line-through')}>
            {`${medicine} · ${dose}`}
          </p>
          {correctsId && <Badge tone="warn">{cancels ? text.cancellation : text.correction}</Badge>}
          {line.overrideReason && <Badge tone="bad">{text.early}</Badge>}
          {isCorrected && <Badge>{text.corrected}</Badge>}
        </div>
        <p className="text-[15px] text-quiet tabular-nums">{`${when(at)}, ${medicines.by(givenBy)}`}</p>
        {line.overrideReason && <p className="text-[15px]">{text.earlyBecause(line.overrideReason)}</p>}
        {note && <p className="text-[15px] whitespace-pre-line">{note}</p>}
        {correctsId && (
          <p className="text-sm text-quiet">{text.written(line.recordedBy, when(line.recordedAt))}</p>
        )}
      </div>
      {onCorrect && (
        <IconButton icon={Pencil} label={text.correctLine(medicine, when(at))} onClick={onCorrect} />
      )}
    </li>
  );
}

function Lines({ sheet, lines }: { sheet: SafetySheet; lines: Dose[] }) {
  const text = useText().register;
  const [showsAll, showAll] = useState(false);
  const [wrong, correct] = useState<Dose>();
  if (lines.length === 0) return <p className="text-quiet">{text.none}</p>;
  return (
    <>
      <ol className="-my-3 divide-y">
        {lines.map((line, index) => (
          <Line
            key={line.id}
            line={line}
            isFolded={!showsAll && index >= linesInView}
            onCorrect={sheet.can.giveDose && !line.isCorrected ? () => correct(line) : undefined}
          />
        ))}
      </ol>
      {!showsAll && lines.length > linesInView && (
        <Button variant="quiet" onClick={() => showAll(true)}>
          {text.showAll(lines.length)}
        </Button>
      )}
      {wrong && <CorrectionDialog sheet={sheet} wrong={wrong} onClose={() => correct(undefined)} />}
    </>
  );
}

function PastTreatments({ sheet, all }: { sheet: SafetySheet; all: Treatment[] }) {
  const text = useText().register;
  const past = all.filter(({ id }) => !sheet.treatments.some((current) => current.id === id));
  if (past.length === 0) return null;
  return (
    <details className="border-t pt-1">
      <summary className="rounded py-2.5 font-semibold">{`${text.past} (${past.length})`}</summary>
      <ul className="divide-y">
        {past.map((treatment) => (
          <li key={treatment.id} className="py-3 last:pb-0">
            <Terms treatment={treatment} />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function RegisterSection({ sheet }: { sheet: SafetySheet }) {
  const text = useText().register;
  const query = useQuery({
    ...api.query('GET /api/children/{id}/medication', { id: sheet.childId }),
    meta: follows('safety'),
    staleTime: 0,
  });
  return (
    <Section title={text.title} hint={text.hint}>
      <Loaded query={query} skeleton={<Skeleton className="h-16" />}>
        {({ doses, treatments }) => (
          <>
            <Lines sheet={sheet} lines={doses} />
            <PastTreatments sheet={sheet} all={treatments} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

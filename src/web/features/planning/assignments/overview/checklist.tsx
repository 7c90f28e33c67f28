import { Check, ChevronRight, FileSpreadsheet } from 'lucide-react';
import { Suspense, useState } from 'react';
import { Link } from 'react-router';
import type { Dashboard } from '#contract/features/office/dashboard/endpoints.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { BulkDialog } from '../lazy-dialogs.ts';
import { useText } from '../messages/index.ts';

interface StepProps {
  rank: number;
  label: string;
  isDone: boolean;
  /** A page to go to, or something to do here. */
  action: string | (() => void);
}

function Step({ rank, label, isDone, action }: StepProps) {
  const text = useText().setup;
  const row = 'flex size-full min-h-16 items-center gap-3 rounded-xl p-3 text-left font-semibold';
  const disc = 'grid size-9 shrink-0 place-items-center rounded-full';
  if (isDone) {
    return (
      <p className={classes(row, 'bg-mint')}>
        <span className={classes(disc, 'bg-good text-on-brand')}>
          <Check aria-hidden className="size-5" />
        </span>
        {label} <span className="sr-only">{text.done}</span>
      </p>
    );
  }
  const look = classes(row, 'border hover:border-brand hover:bg-sky/40');
  const content = (
    <>
      <span aria-hidden className={classes(disc, 'bg-sky text-brand')}>
        {rank}
      </span>
      <span className="grow">{label}</span>
      <ChevronRight aria-hidden className="size-5 shrink-0 text-quiet" />
    </>
  );
  return typeof action === 'string' ? (
    <Link to={action} className={look}>
      {content}
    </Link>
  ) : (
    <button type="button" className={look} onClick={action}>
      {content}
    </button>
  );
}

function whatIsUnset(hasSiret: boolean, hasPrice: boolean) {
  if (hasSiret) return hasPrice ? undefined : 'rate';
  return hasPrice ? 'siret' : 'both';
}

/** What an admin has left to set up. It goes away by itself. */
export function Checklist({ figures: { setup, children, nannies } }: { figures: Dashboard }) {
  const text = useText().setup;
  const { today, center } = useMe();
  const [isPlanning, setPlanning] = useState(false);
  if (!setup || center.isDemo) return null;

  const steps = [
    { label: text.nanny, isDone: nannies.value > 0, action: '/nannies?add=1' },
    { label: text.child, isDone: children.value > 0, action: '/children?add=1' },
    { label: text.week, isDone: setup.hasPlanning, action: () => setPlanning(true) },
  ];
  const isNew = steps.some(({ isDone }) => !isDone);
  const hasPrice = setup.hasDailyRate || center.billsBy === 'psu' || center.billsBy === 'hourly';
  const unset = whatIsUnset(setup.hasSiret, hasPrice);
  const reminder = unset && (
    <Notice action={<ButtonLink to="/settings?tab=center">{text.openSettings}</ButtonLink>}>
      {text.unset[unset]}
    </Notice>
  );
  const importLink = (
    <div className="flex flex-wrap gap-2 *:grow">
      <ButtonLink to="/takeover">{text.takeover}</ButtonLink>
      <ButtonLink to="/import" icon={FileSpreadsheet}>
        {text.import}
      </ButtonLink>
    </div>
  );

  return (
    <div className="empty:hidden print:hidden">
      {isNew ? (
        <Section title={text.title} hint={text.hint} actions={importLink}>
          <ol className="grid gap-3 md:grid-cols-3">
            {steps.map((step, index) => (
              <li key={step.label}>
                <Step rank={index + 1} {...step} />
              </li>
            ))}
          </ol>
          {reminder}
        </Section>
      ) : (
        reminder
      )}
      <Suspense>{isPlanning && <BulkDialog date={today} onClose={() => setPlanning(false)} />}</Suspense>
    </div>
  );
}

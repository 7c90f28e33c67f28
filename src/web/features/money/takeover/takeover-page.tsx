import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { needsTotals } from '#contract/features/money/takeover/rules.ts';
import { invoiceNumber } from '#contract/features/money/billing/rules.ts';
import { classes } from '#web/ui/classes.ts';
import { api } from './api.ts';
import { addMonths, monthOf, yearOf } from '#contract/days.ts';
import type { Takeover } from '#contract/features/money/takeover/endpoints.ts';
import { type ReactNode, useState } from 'react';
import { MonthDialog } from './month-dialog.tsx';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { Check } from 'lucide-react';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { CarriedTables } from './carried-tables.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';

interface StepProps {
  rank: number;
  title: string;
  hint: string;
  isDone: boolean;
  action: ReactNode;
  /** What its action has unfolded. */
  more?: ReactNode;
}

function Step({ rank, title, hint, isDone, action, more }: StepProps) {
  const text = useText();
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4 sm:px-6">
      <span
        className={classes(
          'grid size-9 shrink-0 place-items-center self-start rounded-full font-semibold',
          isDone ? 'bg-good text-on-brand' : 'bg-sky text-brand',
        )}
      >
        {isDone ? <Check aria-hidden className="size-5" /> : rank}
        {isDone && <span className="sr-only">{text.done}</span>}
      </span>
      <div className="min-w-0 grow basis-48">
        <h2 className="font-bold">{title}</h2>
        <p className="text-sm text-quiet">{hint}</p>
      </div>
      <div className="grid max-sm:w-full sm:w-56">{action}</div>
      {more && <div className="w-full">{more}</div>}
    </li>
  );
}

function Guide({
  takeover,
  settings,
  closures,
}: {
  takeover: Takeover;
  settings: CenterSettings;
  closures: ReactNode;
}) {
  const [showsClosures, setShowsClosures] = useState(false);
  const { steps: text, edit } = useText();
  const format = useFormat();
  const { today, managesPlanning, managesPeople } = useMe();
  const [isChoosing, setChoosing] = useState(false);
  const { until, children } = takeover;
  const first = until ? addMonths(until, 1) : monthOf(today);
  const untotalled = children.filter((child) => needsTotals(child, until) || child.holdsCertificate).length;
  const hasChildren = children.length > 0;
  const number = invoiceNumber(settings.invoicePrefix, yearOf(today), settings.nextInvoiceNumber);

  const steps = [
    {
      title: text.center,
      hint: text.centerHint,
      isDone: Boolean(settings.address && (settings.siret ?? settings.hasNoSiret)),
      action: <ButtonLink to="/settings?tab=center">{text.toSettings}</ButtonLink>,
    },
    {
      title: text.month,
      hint: until ? text.monthDone(format.month(until), number) : text.monthHint,
      isDone: until !== null,
      action: (
        <Button variant={until ? 'secondary' : 'primary'} onClick={() => setChoosing(true)}>
          {until ? edit : text.choose}
        </Button>
      ),
    },
    {
      title: text.closures,
      hint: text.closuresHint,
      isDone: takeover.closures > 0,
      action: managesPlanning && (
        <Button aria-expanded={showsClosures} onClick={() => setShowsClosures(!showsClosures)}>
          {text.toClosures}
        </Button>
      ),
      more: showsClosures && closures,
    },
    {
      title: text.list,
      hint: text.listHint,
      isDone: hasChildren,
      action: managesPeople && (
        <ButtonLink variant={until && !hasChildren ? 'primary' : 'secondary'} to="/import?from=takeover">
          {text.toImport}
        </ButtonLink>
      ),
    },
    {
      title: text.figures,
      hint: untotalled > 0 ? `${text.figuresHint} ${text.figuresMissing(untotalled)}` : text.figuresHint,
      isDone: until !== null && hasChildren && untotalled === 0,
      action: (
        <Button
          disabled={!until || !hasChildren}
          onClick={() => document.querySelector('#carried')?.scrollIntoView()}
        >
          {text.toFigures}
        </Button>
      ),
    },
    {
      title: text.draft,
      hint: text.draftHint,
      isDone: takeover.hasInvoices,
      action: (
        <ButtonLink
          variant={until && hasChildren ? 'primary' : 'secondary'}
          to={`/payment-history?month=${first}`}
        >
          {text.toDraft(format.month(first))}
        </ButtonLink>
      ),
    },
  ];

  return (
    <>
      <ol className="card divide-y">
        {steps.map((step, index) => (
          <Step key={step.title} rank={index + 1} {...step} />
        ))}
      </ol>
      {until && hasChildren && <CarriedTables takeover={takeover} until={until} />}
      {isChoosing && <MonthDialog settings={settings} onClose={() => setChoosing(false)} />}
    </>
  );
}

function LoadedGuide({ closures }: { closures: ReactNode }) {
  const takeover = useQuery(api.query('GET /api/takeover'));
  const settings = useQuery(api.query('GET /api/centers/settings'));
  return (
    <Loaded query={takeover} skeleton={<Skeleton className="h-136" />}>
      {(loaded) => (
        <Loaded query={settings}>
          {(center) => <Guide takeover={loaded} settings={center} closures={closures} />}
        </Loaded>
      )}
    </Loaded>
  );
}

export default function TakeoverPage({ closures }: { closures: ReactNode }) {
  const text = useText();
  return (
    <MoneyPage title={text.title} subtitle={text.subtitle}>
      <LoadedGuide closures={closures} />
    </MoneyPage>
  );
}

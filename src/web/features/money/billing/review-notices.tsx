import { Link } from 'react-router';
import { firstDayOf, toMonth, yearOf, type Month } from '#contract/days.ts';
import type { HeldBack, MonthReview } from '#contract/features/money/billing/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

/* What a month's review asks of an admin, each with the way to deal with it. */

export function HeldBackNotices({ heldBack }: { heldBack: HeldBack[] }) {
  const text = useText();
  const format = useFormat();
  return heldBack.map(({ reason, name, amount, childId, recordId }) => (
    <Notice key={`${reason} ${childId ?? recordId}`} tone="warn">
      {text.heldBack[reason](name, format.money(amount))}
    </Notice>
  ));
}

export function MissingDepartures({ missingDepartures }: MonthReview) {
  const text = useText().departures;
  const format = useFormat();
  if (missingDepartures.length === 0) return null;
  return (
    <Notice tone="warn">
      <strong>{text.title(missingDepartures.length)}</strong> {text.hint}{' '}
      <Link to="/aujourdhui" className="link">
        {text.complete}
      </Link>
      <ul className="mt-1 list-disc pl-5">
        {missingDepartures.map(({ childId, childName, date, arrivedAt }) => (
          <li key={`${childId} ${date}`}>{text.stay(childName, format.day(date), arrivedAt)}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function UnknownIncomes({ childrenWithoutIncome }: MonthReview) {
  const text = useText().closing;
  const format = useFormat();
  const [first, ...others] = childrenWithoutIncome;
  if (first === undefined) return null;
  return (
    <Notice tone="warn">
      {text.withoutIncome(format.list(childrenWithoutIncome))}{' '}
      <Link
        to={`/contracts/psu?${new URLSearchParams({ q: others.length > 0 ? '' : first })}`}
        className="link"
      >
        {text.complete}
      </Link>
    </Notice>
  );
}

function SharedDay({ childId, childName, date, households }: MonthReview['sharedDays'][number]) {
  const text = useText().sharedDays;
  const format = useFormat();
  const divided = 'divided';
  const choose = useAction((chosen: string) =>
    api.call('PUT /api/children/{id}/days/{date}/payer', {
      id: childId,
      date,
      parentId: chosen === divided ? null : chosen,
    }),
  );
  const chosen = households.find(({ isChosen }) => isChosen);
  return (
    <RadioChips
      label={`${childName}, ${format.day(date)}`}
      options={households.map(({ parentId, name }) => ({
        value: parentId ?? divided,
        label: name ?? text.divided,
      }))}
      value={chosen ? (chosen.parentId ?? divided) : ''}
      onChange={choose.run}
    />
  );
}

export function SharedDays({ sharedDays }: MonthReview) {
  const text = useText().sharedDays;
  if (sharedDays.length === 0) return null;
  const isOpen = sharedDays.some(({ households }) => !households.some(({ isChosen }) => isChosen));
  return (
    <Notice tone={isOpen ? 'warn' : 'info'}>
      <strong>{text.title}</strong> {isOpen ? text.open : text.answered}
      <div className="mt-2 flex flex-col gap-2">
        {sharedDays.map((day) => (
          <SharedDay key={`${day.childId} ${day.date}`} {...day} />
        ))}
      </div>
    </Notice>
  );
}

interface FigureProps {
  to: string;
  confirm?: { label: string; send: () => Promise<unknown> };
  children: string;
}

function Figure({ to, confirm, children }: FigureProps) {
  const text = useText().closing;
  const action = useAction(async () => {
    await confirm?.send();
    toast(text.confirmed);
  });
  const button = confirm && (
    <Button busy={action.busy} onClick={() => action.run()}>
      {confirm.label}
    </Button>
  );
  return (
    <Notice tone="warn" action={button}>
      {children}{' '}
      <Link to={to} className="link">
        {text.complete}
      </Link>
    </Notice>
  );
}

/** The figures that automatic closing waits for. Each can be entered, or confirmed as it stands. */
export function UnconfirmedFigures({ month, review }: { month: Month; review: MonthReview }) {
  const text = useText().closing;
  const format = useFormat();
  const { warnings, usesDefaultRate, defaultRate } = review;
  const settings = '/settings?tab=center';
  const keepRate = () =>
    api.call('PUT /api/centers/settings', { dailyRate: defaultRate, dailyRateFrom: firstDayOf(month) });
  const keepScale = () =>
    api.call('PUT /api/tariffs/psu/scale/{from}', { from: firstDayOf(toMonth(yearOf(month), 1)) });
  const stateNoSiret = () =>
    api.call('PUT /api/centers/settings', { hasNoSiret: true, was: { siret: null } });
  return (
    <>
      {usesDefaultRate && (
        <Figure to={settings} confirm={{ label: text.keepRate(format.money(defaultRate)), send: keepRate }}>
          {text.defaultRate}
        </Figure>
      )}
      {warnings.includes('missing_psu_scale') && (
        <Figure to="/contracts/psu" confirm={{ label: text.keepScale(yearOf(month)), send: keepScale }}>
          {text.warnings.missing_psu_scale}
        </Figure>
      )}
      {warnings.includes('missing_siret') && (
        <Figure to={settings} confirm={{ label: text.noSiret, send: stateNoSiret }}>
          {text.warnings.missing_siret}
        </Figure>
      )}
      {warnings.includes('missing_address') && <Figure to={settings}>{text.warnings.missing_address}</Figure>}
    </>
  );
}

import { yearOf } from '#contract/days.ts';
import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { ratioThresholds } from '#contract/features/money/declarations/rules.ts';
import { periodName } from '#contract/features/money/allowances/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { classes } from '#web/ui/classes.ts';
import { api } from './api.ts';
import { YearStepper, useAddressYear } from '#web/ui/year-stepper.tsx';
import { type Slot, dayOfWeekday, spansText } from '#contract/hours.ts';
import { Section } from '#web/ui/page.tsx';
import { RatesDialog, Simulator, TermsDialog } from './funding-forms.tsx';
import { Pencil } from 'lucide-react';
import { Notice } from '#web/ui/notice.tsx';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import type { Funding } from '#contract/features/money/declarations/endpoints.ts';
import type { Euros } from '#contract/money.ts';
import { Caveats } from './caveats.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';

const [low, high] = ratioThresholds;
const scaleStart = 90;
const scaleEnd = 135;
const leftOf = (ratio: number) =>
  `${(100 * (Math.min(scaleEnd, Math.max(scaleStart, ratio)) - scaleStart)) / (scaleEnd - scaleStart)}%`;

/** Each month's ratio on a scale that shows the two thresholds. */
function Ratios({ months, carriedUntil, estimate }: Funding) {
  const text = useText().funding;
  const format = useFormat();
  const language = useLanguage();
  const write = (ratio: number | null) => (ratio === null ? '–' : text.percent(format.number(ratio)));
  return (
    <Section
      title={text.ratio}
      hint={text.ratioHint(low, high)}
      actions={<strong className="text-2xl tabular-nums">{write(estimate.ratio)}</strong>}
    >
      {months.length === 0 && <p className="text-quiet">{text.noMonth}</p>}
      <ul className="flex flex-col gap-3 text-[15px]">
        {months.map(({ month, ratio, ratioToDate }) => (
          <li key={month}>
            <p className="flex flex-wrap justify-between gap-x-3">
              {periodName(month, carriedUntil, language)}
              <span className="tabular-nums">
                <strong>{write(ratio)}</strong>{' '}
                <span className="text-sm text-quiet">{text.toDate(write(ratioToDate))}</span>
              </span>
            </p>
            <div aria-hidden className="relative mt-1 h-2.5 rounded-full bg-sunken">
              {ratio !== null && (
                <div
                  className={classes(
                    'h-full rounded-full',
                    ratio <= low ? 'bg-good' : ratio < high ? 'bg-brand' : 'bg-bad',
                  )}
                  style={{ width: leftOf(ratio) }}
                />
              )}
              {ratioThresholds.map((threshold) => (
                <span
                  key={threshold}
                  className="absolute -inset-y-0.5 w-0.5 bg-ink"
                  style={{ left: leftOf(threshold) }}
                />
              ))}
            </div>
          </li>
        ))}
      </ul>
      {months.length > 0 && (
        <p aria-hidden className="relative -mt-2 h-4 text-xs text-quiet">
          {ratioThresholds.map((threshold) => (
            <span key={threshold} className="absolute -translate-x-1/2" style={{ left: leftOf(threshold) }}>
              {write(threshold)}
            </span>
          ))}
        </p>
      )}
    </Section>
  );
}

function EstimateSection({
  estimate,
  total,
  onEdit,
}: Funding & { onEdit: (what: 'terms' | 'rates') => void }) {
  const { funding: text, hours } = useText();
  const format = useFormat();
  const lines = [
    [text.fundedHours, hours(format.number(estimate.fundedHours))],
    [text.ceiling, format.money(estimate.ceiling)],
    [text.hourly, format.money(estimate.hourly)],
    [text.participations, format.money(total.amount)],
    [text.amount, format.money(estimate.amount)],
    [text.teaching, format.money(estimate.teaching)],
    [text.preparation, format.money(estimate.preparation)],
    [
      text.mixBonus(estimate.meanParticipation === null ? '–' : format.money(estimate.meanParticipation)),
      format.money(estimate.mixBonus),
    ],
    [text.total, format.money(estimate.total)],
  ];
  return (
    <Section title={text.estimate}>
      <dl className="divide-y text-[15px]">
        {lines.map(([label, value]) => (
          <div key={label} className="flex justify-between gap-4 py-1.5 last:text-lg last:font-bold">
            <dt>{label}</dt>
            <dd className="whitespace-nowrap tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="mt-auto flex flex-wrap gap-2 *:grow">
        {(['terms', 'rates'] as const).map((what) => (
          <Button key={what} icon={Pencil} onClick={() => onEdit(what)}>
            {text[what]}
          </Button>
        ))}
      </div>
    </Section>
  );
}

function Gaps({ gaps }: Funding) {
  const text = useText().funding;
  const format = useFormat();
  const signed = (amount: Euros) => `${amount > 0 ? '+' : ''}${format.money(amount)}`;
  const weekText = (week: Slot[]) =>
    [...groupBy(week, ({ weekday }) => weekday)]
      .map(([weekday, slots]) => `${format.shortWeekday(dayOfWeekday(weekday))} ${spansText(slots)}`)
      .join(', ') || '–';
  return (
    <Section title={text.gaps} hint={text.gapsHint}>
      {gaps.length === 0 && <p className="text-quiet">{text.noGap}</p>}
      <ul className="-my-3 divide-y text-[15px] empty:hidden">
        {gaps.map((gap) => (
          <li key={gap.id} className="grid items-center gap-x-6 gap-y-1 py-3 md:grid-cols-[1fr_auto_auto]">
            <div>
              <p>
                <strong>{gap.child.name}</strong> ·{' '}
                {text.use(format.number(gap.attendedHours), format.number(gap.reservedHours))}
              </p>
              <p className="text-sm text-quiet">
                {text.fitted(format.number(gap.fittedWeeklyHours), format.number(gap.weeklyHours))} (
                {gap.fittedWeeks.map(weekText).join(' / ')})
              </p>
            </div>
            <p className="text-sm tabular-nums md:text-right">
              {text.forFamily(signed(gap.forFamily))}
              <br />
              {text.forCenter(signed(gap.forCenter))}
            </p>
            <ButtonLink to={`/contracts?child=${gap.child.id}&contract=${gap.id}`}>
              {text.toContract}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function YearFunding({ year }: { year: number }) {
  const text = useText().funding;
  const { today } = useMe();
  const [edited, edit] = useAddressValue('edit', { replace: true });
  const close = () => edit('');
  return (
    <Loaded
      query={useQuery(api.query('GET /api/allowances/funding/{year}', { year }))}
      skeleton={<Skeleton className="h-160" />}
    >
      {(funding) => (
        <>
          {!funding.rates.isConfirmed && (
            <Notice action={<Button onClick={() => edit('rates')}>{text.check}</Button>}>
              {text.unconfirmed(year)}
            </Notice>
          )}
          {!funding.terms.isStated && (
            <Notice action={<Button onClick={() => edit('terms')}>{text.terms}</Button>}>
              {text.termsUnstated}
            </Notice>
          )}
          <Caveats caveats={funding.caveats} />
          <div className="grid gap-6 lg:grid-cols-2">
            <Ratios {...funding} />
            <EstimateSection {...funding} onEdit={edit} />
          </div>
          {year === yearOf(today) && <Gaps {...funding} />}
          <Simulator key={year} year={year} funding={funding} />
          {edited === 'terms' && <TermsDialog year={year} terms={funding.terms} onClose={close} />}
          {edited === 'rates' && <RatesDialog year={year} rates={funding.rates} onClose={close} />}
        </>
      )}
    </Loaded>
  );
}

export default function FundingPage() {
  const text = useText().funding;
  const [year, setYear] = useAddressYear();
  return (
    <MoneyPage
      title={text.title}
      subtitle={text.subtitle}
      actions={<YearStepper year={year} onChange={setYear} />}
    >
      <YearFunding year={year} />
    </MoneyPage>
  );
}

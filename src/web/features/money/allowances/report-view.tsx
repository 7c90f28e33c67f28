import { periodName } from '#contract/features/money/allowances/rules.ts';
import { toMonth } from '#contract/days.ts';
import type { MonthFigures, YearReport } from '#contract/features/money/allowances/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { MonthBars } from '#web/ui/month-bars.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { FiguresTable, useFigure } from './figures-table.tsx';
import { useText } from './messages/index.ts';

const headlines = ['billedHours', 'attendedHours', 'amount', 'occupancy'] as const;
const views = ['month', 'child'] as const;

/** What makes the figures provisional or incomplete. */
function Caveats({ places, draftMonths, missingDepartures }: YearReport) {
  const text = useText().report;
  const format = useFormat();
  return (
    <>
      {places === null && (
        <Notice tone="warn" action={<ButtonLink to="/settings?tab=center">{text.toPlaces}</ButtonLink>}>
          {text.noPlaces}
        </Notice>
      )}
      {missingDepartures > 0 && <Notice tone="warn">{text.missingDepartures(missingDepartures)}</Notice>}
      {draftMonths.length > 0 && (
        <Notice>{text.drafts(format.list(draftMonths.map(format.monthName)))}</Notice>
      )}
    </>
  );
}

function pointsOf(year: number, months: MonthFigures[]) {
  return Array.from({ length: 12 }, (_, index) => toMonth(year, index + 1)).map((month) => {
    const { billedHours = 0, attendedHours = 0 } = months.find((row) => row.month === month) ?? {};
    return { month, values: [billedHours, attendedHours] as const };
  });
}

/** The whole centre's year, or one child's. */
export function ReportView({ year, report }: { year: number; report: YearReport }) {
  const { report: text, inHours } = useText();
  const format = useFormat();
  const write = useFigure();
  const [view, setView] = useAddressChoice('by', views);
  const [childId, setChildId] = useAddressValue('child');
  const language = useLanguage();
  const { carriedUntil } = report;
  const chosen = report.children.find(({ child }) => child.id === childId);
  const { total, months } = chosen ?? report;
  const by = chosen ? 'month' : view;
  const rows =
    by === 'month'
      ? months.map((row) => ({
          key: row.month,
          name:
            row.month === carriedUntil
              ? periodName(row.month, carriedUntil, language)
              : capitalise(format.monthName(row.month)),
          figures: row,
        }))
      : report.children.map((row) => ({ key: row.child.id, name: row.child.name, figures: row.total }));

  return (
    <>
      <Caveats {...report} />
      <SelectField
        label={text.by.child}
        hideLabel
        className="sm:max-w-xs"
        placeholder={text.everyone}
        options={optionsOf(report.children.map(({ child }) => child))}
        value={chosen?.child.id ?? ''}
        onChange={setChildId}
      />
      <dl className="grid gap-2 min-[360px]:grid-cols-2 sm:gap-3 lg:grid-cols-4">
        {headlines.map((column) => (
          <div key={column} className="rounded-xl bg-sunken/60 px-3 py-3 sm:px-4">
            <dt className="text-sm font-medium text-quiet">{text.columns[column]}</dt>
            <dd className="text-lg font-bold tabular-nums sm:text-2xl">{write(total, column)}</dd>
          </div>
        ))}
      </dl>
      <MonthBars
        label={text.chart(write(total, 'billedHours'), write(total, 'attendedHours'))}
        series={[text.columns.billedHours, text.columns.attendedHours]}
        points={pointsOf(
          year,
          months.filter(({ month }) => month !== carriedUntil),
        )}
        write={(hours) => inHours(format.number(hours))}
      />
      {!chosen && (
        <RadioChips
          label={text.detail}
          hideLabel
          className="print:hidden"
          options={views.map((value) => ({ value, label: text.views[value] }))}
          value={view}
          onChange={setView}
        />
      )}
      <FiguresTable caption={text.views[by]} by={text.by[by]} rows={rows} total={total} />
    </>
  );
}

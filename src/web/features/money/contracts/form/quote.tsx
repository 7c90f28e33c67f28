import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { capitalise } from '#contract/format.ts';
import { OverCapacityNotice } from '#web/features/people/shared/sections/overbooking.tsx';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useSettled } from '#web/lib/use-settled.ts';
import { classes } from '#web/ui/classes.ts';
import { api } from '../api.ts';
import { Figures, Panel, PriceFigures, SettlementFigures, Warnings } from '../figures.tsx';
import { useText } from '../messages/index.ts';
import { quoteQueryOf, type Values } from './values.ts';

/** Asked again on coming back to the tab, where the household's resources may just have been entered. */
export function useQuote(typed: Values, amendsId?: string) {
  const values = useSettled(typed);
  const wish = quoteQueryOf(values, amendsId);
  const asked = wish && api.query('GET /api/contracts/quote', wish);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: asked?.queryKey ?? ['no quote'],
    queryFn: asked?.queryFn ?? skipToken,
    placeholderData: keepPreviousData,
    staleTime: 0,
    gcTime: 0,
  });
  const isBehind = Boolean(wish) && (values !== typed || isPlaceholderData);
  return { values, data: wish && !error ? data : undefined, error, isBehind };
}

type Quote = ReturnType<typeof useQuote>;

export function QuotePanels({ quote: { values, data, error, isBehind } }: { quote: Quote }) {
  const text = useText();
  const format = useFormat();
  return (
    <div className="flex flex-col gap-3 *:shrink-0 md:sticky md:top-0 md:max-h-[calc(92dvh-11rem)] md:overflow-y-auto">
      <Panel title={text.price.title} isBusy={isBehind} isTabStop>
        <div aria-live="polite" className={classes('flex flex-col gap-2', isBehind && 'grayscale')}>
          {data && <PriceFigures tariff={values.tariff} price={data.price} />}
          {!data && (
            <p className={error ? 'text-bad' : 'text-quiet'}>
              {error ? messageOf(error) : text.price.incomplete}
            </p>
          )}
        </div>
      </Panel>
      {data?.settlement && (
        <Panel title={text.settlement.title}>
          <SettlementFigures settlement={data.settlement} />
        </Panel>
      )}
      {data && data.months.some(({ amount, before }) => amount !== 0 || before) && (
        <Panel title={text.price.months}>
          <Figures
            lines={data.months.map(({ month, amount, before }) => [
              capitalise(format.month(month)),
              before === undefined || before === amount
                ? format.money(amount)
                : text.price.insteadOf(format.money(amount), format.money(before)),
            ])}
          />
        </Panel>
      )}
      {data?.overCapacity && <OverCapacityNotice {...data.overCapacity} />}
      <Warnings warnings={data?.warnings ?? []} household={values.parentId || values.householdParentId} />
    </div>
  );
}

/** On a phone the panels are under the fields, so the main figure stays in view beside the buttons. */
export function QuoteInBrief({ quote: { values, data } }: { quote: Quote }) {
  const text = useText();
  const { money } = useFormat();
  if (!data) return null;
  const { rate, instalment, instalments } = data.price;
  return (
    <p aria-hidden className="w-[calc(100vw-3rem)] text-[15px] tabular-nums sm:w-auto md:hidden">
      {instalments > 0 && <strong>{text.perMonth(money(instalment))} · </strong>}
      {(values.tariff === 'per_day' ? text.perDay : text.perHour)(money(rate))}
    </p>
  );
}

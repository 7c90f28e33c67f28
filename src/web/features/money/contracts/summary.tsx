import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import { endOf } from '#contract/features/money/contracts/rules.ts';
import { capitalise, type Format } from '#contract/format.ts';
import { dayOfWeekday, type Slot } from '#contract/hours.ts';
import { groupBy } from '#contract/lists.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { useText } from './messages/index.ts';
import { SignedLink, useSigned } from './signing.tsx';

export const weekLetter = (index: number) => (index === 0 ? 'A' : 'B');

export function usePeriod({ state, firstDay, lastDay, endedOn }: Contract): string {
  const text = useText();
  const { date } = useFormat();
  return text.period(date(firstDay), date(state === 'cancelled' ? lastDay : endOf({ lastDay, endedOn })));
}

/** Days with the same hours go together: "lun., mar. 08:30–17:30 · mer. 08:30–12:30". */
function weekInWords(week: Slot[], format: Format): string {
  const byDay = [...groupBy(week, ({ weekday }) => weekday)].map(([weekday, slots]) => ({
    name: format.shortWeekday(dayOfWeekday(weekday)),
    hours: slots.map(({ start, end }) => `${start}\u2060–\u2060${end}`).join(' + '),
  }));
  return [...groupBy(byDay, ({ hours }) => hours)]
    .map(([hours, days]) => `${days.map(({ name }) => name).join(', ')} ${hours}`)
    .join(' · ');
}

export function WeeklyHours({ weeks }: Pick<Contract, 'weeks'>) {
  const text = useText();
  const format = useFormat();
  if (weeks.flat().length === 0) return <p>{text.noHours}</p>;
  return weeks.map(
    (week, index) =>
      week.length > 0 && (
        <p key={weekLetter(index)}>
          {weeks.length > 1 && <strong className="font-semibold">{text.week(weekLetter(index))} · </strong>}
          {capitalise(weekInWords(week, format))}
        </p>
      ),
  );
}

const tones = { upcoming: 'info', running: 'good', over: 'neutral', cancelled: 'neutral' } as const;

export function ContractBadges({ contract }: { contract: Contract }) {
  const { state, kind, endReason, amendsId } = contract;
  const { signedOf } = useSigned();
  const text = useText();
  return (
    <div className="flex flex-wrap gap-1.5">
      <Badge tone={tones[state]}>{text.states[state]}</Badge>
      {kind === 'occasional' && <Badge>{text.kinds.occasional}</Badge>}
      <SignedLink signed={signedOf(contract)} />
      {amendsId && <Badge>{text.amendment}</Badge>}
      {endReason && (state !== 'cancelled' || endReason === 'amended') && (
        <Badge tone="warn">{text.endReasons[endReason]}</Badge>
      )}
    </div>
  );
}

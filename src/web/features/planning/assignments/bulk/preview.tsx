import type { UseQueryResult } from '@tanstack/react-query';
import type { BulkOutcome } from '#contract/features/planning/assignments/endpoints.ts';
import { OverCapacityNotice } from '#web/features/people/shared/sections/overbooking.tsx';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from '../messages/index.ts';
import type { Mode } from './wish.ts';

function Outcome({
  mode,
  outcome: { count, childCount, conflicts, overCapacity },
}: {
  mode: Mode;
  outcome: BulkOutcome;
}) {
  const text = useText().bulk;
  const format = useFormat();
  const skipped = conflicts.reduce((total, conflict) => total + conflict.count, 0);
  return (
    <>
      <p aria-live="polite" className="text-lg leading-snug font-bold">
        {count === 0
          ? text.nothing[mode]
          : text.summary[mode === 'remove' ? 'remove' : 'add'](count, childCount)}
      </p>
      {overCapacity && <OverCapacityNotice {...overCapacity} />}
      <Badge tone={skipped > 0 ? 'warn' : 'good'}>{text.skipped(skipped)}</Badge>
      <ul className="w-full divide-y text-sm empty:hidden">
        {conflicts.map(({ child, reason, dates, count: days }) => (
          <li key={`${child.id} ${reason}`} className="py-2">
            <p>
              <strong className="font-semibold">{child.name}</strong> · {text.reasons[reason]}
            </p>
            <p className="text-quiet">
              {dates.map(format.shortDay).join(', ')}
              {days > dates.length && ` +${days - dates.length}`}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Preview({ mode, query }: { mode: Mode; query: UseQueryResult<BulkOutcome> }) {
  const text = useText().bulk;
  const ui = useUiText();
  return (
    <section
      aria-label={text.preview}
      aria-busy={query.isLoading}
      className="flex min-h-32 min-w-0 flex-col items-start gap-2 rounded-2xl bg-sunken/60 p-4"
    >
      <h3 className="text-sm font-semibold text-quiet">{text.preview}</h3>
      {query.isError ? (
        <>
          <p className="text-bad">{messageOf(query.error)}</p>
          <Button onClick={() => void query.refetch()}>{ui.retry}</Button>
        </>
      ) : query.data ? (
        <Outcome mode={mode} outcome={query.data} />
      ) : (
        <p className="text-quiet">
          {query.isLoading ? ui.loading : text.incomplete[mode === 'copy' ? 'copy' : 'range']}
        </p>
      )}
    </section>
  );
}

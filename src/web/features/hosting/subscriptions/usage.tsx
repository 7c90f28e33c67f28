import type { PlanDetails } from '#contract/features/hosting/subscriptions/endpoints.ts';
import { countedPeople, planLimits } from '#contract/features/hosting/subscriptions/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { classes } from '#web/ui/classes.ts';
import { useText } from './messages/index.ts';

function Places({ used, limit }: { used: number; limit: number }) {
  const taken = used >= limit ? 'bg-warn' : 'bg-brand';
  return (
    <dd aria-hidden className="mt-2 flex w-full gap-1">
      {Array.from({ length: limit }, (_, place) => (
        <span key={place} className={classes('h-2 grow rounded-full', place < used ? taken : 'bg-line')} />
      ))}
    </dd>
  );
}

/** How many of a plan's places are taken. */
export function Usage({ plan, usage, storage }: Pick<PlanDetails, 'plan' | 'usage' | 'storage'>) {
  const format = useFormat();
  const gigabytes = format.number(Math.round((storage.bytes / 2 ** 30) * 100) / 100);
  const text = useText().plan;
  return (
    <dl className="grid gap-3 sm:grid-cols-2">
      {countedPeople.map((people) => {
        const used = usage[people];
        const limit = planLimits[plan][people];
        return (
          <div
            key={people}
            className="flex flex-wrap content-start justify-between gap-x-3 rounded-xl border px-4 py-3"
          >
            <dt className="text-quiet">{text.people[people]}</dt>
            <dd className="font-semibold tabular-nums">
              {limit === null ? text.unlimited(used) : text.outOf(used, limit)}
            </dd>
            {limit !== null && <Places used={used} limit={limit} />}
          </div>
        );
      })}
      <div className="flex flex-wrap justify-between gap-x-3 rounded-xl border px-4 py-3 sm:col-span-2">
        <dt className="text-quiet">{text.storage}</dt>
        <dd className="font-semibold tabular-nums">{text.stored(gigabytes, storage.gigabytes)}</dd>
      </div>
    </dl>
  );
}

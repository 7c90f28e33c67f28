import { Pencil } from 'lucide-react';
import type { Day } from '#contract/days.ts';
import type { Scale } from '#contract/features/money/psu/endpoints.ts';
import { effortTableOf, scaleOn } from '#contract/features/money/psu/rules.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { effortText } from './efforts.ts';
import { useText } from './messages/index.ts';

/** Today's effort rates, then each row's floor and ceiling, the latest first. */
export function ScaleRows({ scale, onEdit }: { scale: Scale; onEdit?: (from: Day) => void }) {
  const { scale: text, ...common } = useText();
  const format = useFormat();
  const language = useLanguage();
  const current = scaleOn(scale.rows, useMe().today);
  const table = effortTableOf(scale.kind);
  return (
    <>
      <h3 className="-mb-2 text-sm font-semibold">
        {text.efforts} <span className="font-normal text-quiet">· {text.tables[table]}</span>
      </h3>
      <dl className="grid grid-cols-3 gap-2 md:grid-cols-6">
        {current[table].map((effort, index) => (
          <div key={text.sizes[index]} className="rounded-xl bg-sunken/60 px-2.5 py-2 sm:px-4">
            <dt className="text-[13px] text-quiet">{text.sizes[index]}</dt>
            <dd className="font-bold tabular-nums">{text.percent(effortText(effort, language))}</dd>
          </div>
        ))}
      </dl>
      <ul className="-mb-2 divide-y">
        {scale.rows.toReversed().map((row) => (
          <li key={row.from} className="flex items-center gap-3 py-2.5">
            <div className="flex min-w-0 grow justify-between gap-x-4 max-md:flex-col md:items-center">
              <p className="flex flex-wrap items-center gap-x-2 font-semibold">
                {common.from(format.longDate(row.from))}
                {row === current && <Badge tone="good">{common.inForce}</Badge>}
                {row.origin !== 'shipped' && <Badge tone="info">{text.origins[row.origin]}</Badge>}
                {onEdit && row.isFloorUnconfirmed && <Badge>{text.unconfirmed}</Badge>}
              </p>
              <p className="text-sm text-quiet tabular-nums">
                {text.bounds(format.money(row.floor), format.money(row.ceiling))}
              </p>
            </div>
            {onEdit && (
              <IconButton
                icon={Pencil}
                label={text.of(format.longDate(row.from))}
                onClick={() => onEdit(row.from)}
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

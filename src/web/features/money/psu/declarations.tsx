import { Trash2 } from 'lucide-react';
import type { Day } from '#contract/days.ts';
import type { Declaration } from '#contract/features/money/psu/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

export function inForceOn(declarations: Declaration[], day: Day): Declaration | undefined {
  return declarations.findLast(({ from }) => from <= day);
}

export function useSummary(): (declaration: Declaration) => string {
  const text = useText().declarations;
  const format = useFormat();
  return ({ monthlyResources, children, disabledChildren }) =>
    [
      monthlyResources === null ? text.unknown : text.aMonth(format.money(monthlyResources)),
      text.children(children, disabledChildren),
    ].join(' · ');
}

interface DeclarationsProps {
  declarations: Declaration[];
  onRemove?: (declaration: Declaration) => void;
}

/** The latest first. */
export function Declarations({ declarations, onRemove }: DeclarationsProps) {
  const text = useText();
  const format = useFormat();
  const summaryOf = useSummary();
  const current = inForceOn(declarations, useMe().today);
  return (
    <ul aria-label={text.declarations.title} className="-my-2 divide-y">
      {declarations.toReversed().map((declaration) => (
        <li key={declaration.from} className="flex items-center gap-3 py-2.5">
          <div className="min-w-0 grow">
            <p className="flex flex-wrap items-center gap-x-2 font-semibold">
              {text.from(format.longDate(declaration.from))}
              {declaration === current && <Badge tone="good">{text.inForce}</Badge>}
            </p>
            <p className="text-sm text-quiet">{summaryOf(declaration)}</p>
          </div>
          {onRemove && (
            <IconButton
              icon={Trash2}
              label={text.households.remove(format.longDate(declaration.from))}
              onClick={() => onRemove(declaration)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

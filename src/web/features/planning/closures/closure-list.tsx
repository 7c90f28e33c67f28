import { Pencil, Trash2 } from 'lucide-react';
import type { Closure } from '#contract/features/planning/closures/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function ClosureRow({ closure, onEdit }: { closure: Closure; onEdit: () => void }) {
  const text = useText();
  const format = useFormat();
  const { id, firstDay, lastDay, label, plannedDays } = closure;
  const period =
    firstDay === lastDay
      ? capitalise(format.day(firstDay))
      : text.between(format.day(firstDay), format.day(lastDay));
  const removal = useAction(async () => {
    await api.call('DELETE /api/closures/{id}', { id });
    toast(text.removed, {
      undo: () => api.call('POST /api/closures', { firstDay, lastDay, label }),
    });
  });

  return (
    <li className="flex items-center py-2">
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-center gap-x-3 font-semibold">
          <span className="min-w-0">{label ?? text.unnamed}</span>
          {plannedDays > 0 && <Badge tone="warn">{text.planned(plannedDays)}</Badge>}
        </p>
        <p className="text-[15px] text-quiet">{period}</p>
      </div>
      <IconButton icon={Pencil} label={text.edit(period)} onClick={onEdit} />
      <IconButton icon={Trash2} label={text.remove(period)} onClick={() => removal.run()} />
    </li>
  );
}

export function ClosureList(props: {
  year: number;
  closures: Closure[];
  onEdit: (closure: Closure) => void;
}) {
  const text = useText();
  if (props.closures.length === 0) return <p className="text-[15px] text-quiet">{text.none(props.year)}</p>;
  return (
    <ul aria-label={text.closures} className="-my-2 -mr-2 divide-y">
      {props.closures.map((closure) => (
        <ClosureRow key={closure.id} closure={closure} onEdit={() => props.onEdit(closure)} />
      ))}
    </ul>
  );
}

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { addMonthsToDay } from '#contract/days.ts';
import type * as contract from '#contract/features/people/sections/endpoints.ts';
import { dueMove, type Placed } from '#contract/features/people/sections/rules.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import type { WishedMove } from '#web/features/people/shared/sections/move-dialog.tsx';
import { useOverbookingAlert } from '#web/features/people/shared/sections/overbooking.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface MovesProps {
  sections: contract.Section[];
  placed: contract.PlacedChild[];
  onPlan: (move: WishedMove) => void;
}

function MoveRow({
  child,
  where,
  children,
}: {
  child: contract.PlacedChild;
  where: string;
  children: ReactNode;
}) {
  return (
    <li className="flex items-center gap-3 py-2">
      <Avatar id={child.id} name={child.name} />
      <p className="min-w-0 grow">
        <strong className="block font-semibold">
          <PersonLink kind="child" id={child.id} name={child.name} />
        </strong>
        <span className="text-sm text-quiet">{where}</span>
      </p>
      {children}
    </li>
  );
}

/** The moves that ages call for, beside those that are planned. */
export function Moves({ sections, placed, onPlan }: MovesProps) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const whereOf = ({ sectionId, from }: Placed) =>
    text.toSection(sections.find(({ id }) => id === sectionId)?.name ?? text.unplaced, format.longDate(from));
  const inOrder = <Move extends Placed>(moves: Move[]) =>
    moves.toSorted((a, b) => a.from.localeCompare(b.from));

  const due = inOrder(
    placed.flatMap((child) => {
      const move = child.placements.length > 0 ? dueMove(sections, child, today) : undefined;
      return move && move.from <= addMonthsToDay(today, 3) ? [{ ...move, child }] : [];
    }),
  );
  const planned = inOrder(
    placed.flatMap((child) =>
      child.placements.filter(({ from }) => from >= today).map((move) => ({ ...move, child })),
    ),
  );

  const alertIfOverbooked = useOverbookingAlert();
  const cancel = useAction(async ({ id, child, sectionId, from }: (typeof planned)[number]) => {
    await api.call('DELETE /api/placements/{id}', { id });
    toast(text.planned.cancelled, {
      undo: () => api.call('POST /api/children/{id}/placements', { id: child.id, sectionId, from }),
    });
    await alertIfOverbooked(child.id);
  });

  return (
    <div className="grid items-start gap-4 empty:hidden lg:auto-cols-fr lg:grid-flow-col">
      {due.length > 0 && (
        <Section title={text.due.title} hint={text.due.hint}>
          <ul className="divide-y">
            {due.map(({ child, ...move }) => (
              <MoveRow key={child.id} child={child} where={whereOf(move)}>
                <Button
                  aria-label={text.due.planFor(child.name)}
                  onClick={() => onPlan({ moved: [child], ...move })}
                >
                  {text.due.plan}
                </Button>
              </MoveRow>
            ))}
          </ul>
        </Section>
      )}
      {planned.length > 0 && (
        <Section title={text.planned.title}>
          <ul className="divide-y">
            {planned.map((move) => (
              <MoveRow key={move.id} child={move.child} where={whereOf(move)}>
                <IconButton
                  icon={X}
                  label={text.planned.cancel(move.child.name)}
                  onClick={() => cancel.run(move)}
                />
              </MoveRow>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

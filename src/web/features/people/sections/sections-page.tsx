import { useQuery } from '@tanstack/react-query';
import { ArrowRightLeft, Plus, Shapes } from 'lucide-react';
import { useState } from 'react';
import type { PlacedChild, Section } from '#contract/features/people/sections/endpoints.ts';
import { dueMove, sectionColors, sectionIdOn } from '#contract/features/people/sections/rules.ts';
import type { Named } from '#contract/fields.ts';
import MoveDialog, { type WishedMove } from '#web/features/people/shared/sections/move-dialog.tsx';
import { sectionsQuery } from '#web/features/people/shared/sections/use-sections.ts';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { Moves } from './moves.tsx';
import { SectionCard } from './section-card.tsx';
import { SectionDialog } from './section-dialog.tsx';

interface BoardProps {
  sections: Section[];
  placed: PlacedChild[];
  team: Named[];
  onEdit: (section: Section) => void;
}

function SectionBoard({ sections, placed, team, onEdit }: BoardProps) {
  const text = useText();
  const { today } = useMe();
  const [selected, setSelected] = useState<string[]>([]);
  const [move, setMove] = useState<WishedMove>();
  const moved = placed.filter(({ id }) => selected.includes(id));
  // A child who has not started yet is shown where they will start.
  const shownIn = ({ placements }: PlacedChild) =>
    sectionIdOn(placements, today) ?? placements.find(({ from }) => from > today)?.sectionId ?? null;
  const membersOf = (sectionId: string | null) => placed.filter((child) => shownIn(child) === sectionId);
  const shared = { team, selected, onSelect: setSelected };

  function moveSelected(): void {
    const suggested = new Set(moved.map((child) => dueMove(sections, child, today)?.sectionId));
    setMove({ moved, from: today, sectionId: suggested.size === 1 ? [...suggested][0] : undefined });
  }

  function finish(): void {
    setMove(undefined);
    setSelected([]);
  }

  return (
    <div className="flex flex-col gap-4">
      <Moves sections={sections} placed={placed} onPlan={setMove} />
      <div className="grid items-start gap-4 md:grid-cols-2 xl:grid-cols-3">
        {sections.map((section) => (
          <SectionCard
            key={section.id}
            section={section}
            members={membersOf(section.id)}
            onEdit={() => onEdit(section)}
            {...shared}
          />
        ))}
        {membersOf(null).length > 0 && <SectionCard members={membersOf(null)} {...shared} />}
      </div>
      {moved.length > 0 && (
        <Button
          variant="primary"
          icon={ArrowRightLeft}
          className="sticky bottom-20 self-center shadow-lg desk:bottom-6"
          onClick={moveSelected}
        >
          {text.moveMany(moved.length)}
        </Button>
      )}
      {move && (
        <MoveDialog {...move} sections={sections} onSaved={finish} onClose={() => setMove(undefined)} />
      )}
    </div>
  );
}

function Sections() {
  const text = useText();
  const query = useQuery(sectionsQuery);
  const placed = useQuery({ ...api.query('GET /api/placements'), meta: follows('children') });
  const team = useQuery(api.query('GET /api/nannies')).data ?? [];
  const [edited, setEdited] = useState<{ section?: Section }>();
  const freeColor =
    sectionColors.find((color) => query.data?.every((section) => section.color !== color)) ?? 'sky';
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEdited({})}>
      {text.add}
    </Button>
  );

  return (
    <Page title={text.title} subtitle={text.subtitle} actions={add}>
      <Loaded query={query}>
        {(sections) =>
          sections.length === 0 ? (
            <EmptyState icon={Shapes} title={text.empty} text={text.emptyText} />
          ) : (
            <Loaded query={placed}>
              {(all) => (
                <SectionBoard
                  sections={sections}
                  placed={all}
                  team={team}
                  onEdit={(section) => setEdited({ section })}
                />
              )}
            </Loaded>
          )
        }
      </Loaded>
      {edited && (
        <SectionDialog {...edited} color={freeColor} team={team} onClose={() => setEdited(undefined)} />
      )}
    </Page>
  );
}

export default function SectionsPage() {
  const text = useText();
  return useMe().managesPeople ? <Sections /> : <ReservedPage title={text.title} reason={text.reserved} />;
}

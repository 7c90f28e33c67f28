import { Pencil } from 'lucide-react';
import { ageInMonths } from '#contract/days.ts';
import type { PlacedChild, Section } from '#contract/features/people/sections/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { IconButton } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { classes } from '#web/ui/classes.ts';
import { pastels } from '#web/ui/pastels.ts';
import { useText } from './messages/index.ts';

interface SectionCardProps {
  /** Without one, the card holds the children who have none. */
  section?: Section;
  members: PlacedChild[];
  team: Named[];
  selected: string[];
  onSelect: (ids: string[]) => void;
  onEdit?: () => void;
}

export function SectionCard({ section, members, team, selected, onSelect, onEdit }: SectionCardProps) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const title = section?.name ?? text.unplaced;
  const { minMonths, maxMonths } = section ?? {};
  const ages = maxMonths ? text.ages(minMonths ?? 0, maxMonths) : minMonths && text.agesFrom(minMonths);
  const names = team.filter(({ id }) => section?.nannyIds.includes(id)).map(({ name }) => name);
  const ids = members.map(({ id }) => id);
  const select = (changed: string[], isTicked: boolean) =>
    onSelect([...selected.filter((id) => !changed.includes(id)), ...(isTicked ? changed : [])]);
  const ageOf = ({ birthDate }: PlacedChild) =>
    birthDate && (birthDate > today ? text.unborn : text.months(ageInMonths(birthDate, today)));

  return (
    <section aria-label={title} className="card min-w-0 overflow-hidden">
      <div className={classes('flex items-start gap-2 p-4', section ? pastels[section.color] : 'bg-sunken')}>
        <div className="min-w-0 grow">
          <h2 className="text-lg font-bold">{title}</h2>
          <p className="text-[15px]">
            {[text.children(members.length), section && text.places(section.places), ages]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <p className="mt-1 text-sm">
            {section ? `${text.team} · ${format.list(names) || text.noTeam}` : text.unplacedHint}
          </p>
        </div>
        {onEdit && <IconButton icon={Pencil} label={text.edit(title)} onClick={onEdit} />}
      </div>
      <div className="px-4 py-2">
        {members.length === 0 && <p className="py-2 text-quiet">{text.noChild}</p>}
        {members.length > 1 && (
          <Checkbox
            label={text.selectAll}
            value={ids.every((id) => selected.includes(id))}
            onChange={(isTicked) => select(ids, isTicked)}
          />
        )}
        <ul>
          {members.map((child) => (
            <li key={child.id} className="flex items-center justify-between gap-2 border-t">
              <Checkbox
                label={child.name}
                value={selected.includes(child.id)}
                onChange={(isTicked) => select([child.id], isTicked)}
              />
              <span className="shrink-0 text-sm text-quiet tabular-nums">{ageOf(child)}</span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

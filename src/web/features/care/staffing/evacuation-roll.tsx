import { isWaiting, useOutbox } from '#web/lib/outbox.ts';
import { Printer } from 'lucide-react';
import { useState } from 'react';
import { dayAt, type Day } from '#contract/days.ts';
import type { Roll } from '#contract/features/care/staffing/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useText } from './messages/index.ts';
import { rollWith, type Sighting, withOwnTap } from './roll.ts';
import { useRoll, useSilence } from './use-roll.ts';

interface RollListProps {
  title: (count: number) => string;
  hint?: string;
  people: (Named & { walks?: boolean })[];
}

/** The ticks are for one roll call on one device, and are not saved. */
function RollList({ title, hint, people }: RollListProps) {
  const text = useText().roll;
  const [ticked, setTicked] = useState<string[]>([]);
  const done = people.filter(({ id }) => ticked.includes(id)).length;
  return (
    <section aria-label={title(people.length)} className="card p-4 sm:p-6 print:border-0 print:p-0">
      <div className="mb-2 flex break-after-avoid flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-lg font-bold">{title(people.length)}</h2>
        <output className="print:hidden">
          {done > 0 && (
            <Badge tone={done === people.length ? 'good' : 'warn'}>{text.counted(done, people.length)}</Badge>
          )}
        </output>
        {hint && <p className="w-full text-[15px] text-quiet">{hint}</p>}
      </div>
      {people.length === 0 && <p className="text-quiet">{text.none}</p>}
      <ul className="gap-x-8 sm:columns-2 xl:columns-3 print:columns-3 print:gap-x-5 print:text-[13px]">
        {people.map(({ id, name, walks }) => (
          <li key={id} className="break-inside-avoid border-t">
            <label className="flex min-h-12 cursor-pointer items-center gap-3 py-1 print:min-h-7 print:gap-2 print:py-0">
              <input
                type="checkbox"
                checked={ticked.includes(id)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
                }
                className="size-6 shrink-0 accent-brand print:size-4"
              />
              <span className="min-w-0 grow leading-tight font-semibold">{name}</span>
              {walks === false && (
                <span className="shrink-0 rounded-lg bg-butter px-2 py-0.5 text-[13px] font-semibold text-warn print:px-1 print:text-[10px]">
                  {text.carry}
                </span>
              )}
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A section's list keeps the children and adults who have none, so that nobody is on no list. */
function Lists({ roll }: { roll: Roll }) {
  const { roll: text, elsewhere } = useText();
  const choice = useSectionChoice(roll.sections);
  const { section } = choice;
  const inSection = (listed: Roll['children']) =>
    listed.filter(({ sectionId }) => !section || !sectionId || sectionId === section.id);
  const children = inSection(roll.children);
  const expected = inSection(roll.expected);
  const leftOpen = inSection(roll.leftOpen);
  const adults = roll.adults.filter(
    ({ id }) =>
      !section ||
      section.nannyIds.includes(id) ||
      roll.sections.every(({ nannyIds }) => !nannyIds.includes(id)),
  );
  return (
    <>
      <SectionFilter {...choice} />
      {section && (
        <Notice tone="warn">
          <strong>{section.name}</strong> · {elsewhere(roll.children.length - children.length)}
        </Notice>
      )}
      <RollList title={text.children} people={children} />
      <RollList title={text.adults} people={adults} />
      {expected.length > 0 && <RollList title={text.expected} hint={text.expectedHint} people={expected} />}
      {leftOpen.length > 0 && <RollList title={text.leftOpen} hint={text.leftOpenHint} people={leftOpen} />}
    </>
  );
}

export function EvacuationRoll({ today, sightings }: { today: Day; sightings: Sighting[] }) {
  const text = useText().roll;
  const format = useFormat();
  const { center, id, nannyId, name } = useMe();
  const ownTap = useOutbox('shift').parcels.findLast(isWaiting)?.payload.type;
  const query = useRoll();
  const isSilent = useSilence();
  const printButton = (
    <Button variant="primary" icon={Printer} disabled={!query.data} onClick={() => print()}>
      {text.print}
    </Button>
  );
  const subtitle = [center.name, query.data && text.at(format.instant(query.data.at, center.timeZone))];
  return (
    <Page
      title={text.title}
      subtitle={subtitle.filter(Boolean).join(' · ')}
      backTo="/aujourdhui"
      actions={printButton}
    >
      {(isSilent || query.isError) && query.data && <Notice tone="warn">{text.stale}</Notice>}
      <Loaded query={query} skeleton={<Skeleton count={2} />}>
        {(roll) => (
          <Lists
            roll={withOwnTap(
              rollWith(roll, dayAt(new Date(roll.at), center.timeZone) >= today, sightings),
              { id: nannyId ?? id, name },
              ownTap,
            )}
          />
        )}
      </Loaded>
    </Page>
  );
}

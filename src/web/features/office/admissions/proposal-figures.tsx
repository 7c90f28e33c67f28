import { useFormat } from '#web/lib/language.ts';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { Section } from '#web/ui/page.tsx';
import type { Proposal } from '#contract/features/office/admissions/endpoints.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Baby, Clock } from 'lucide-react';
import { useText } from './messages/index.ts';
const stages = [
  ['before', 'before', 'bg-edge'],
  ['inOrder', 'listOrder', 'bg-accent'],
  ['after', 'after', 'bg-brand'],
] as const;

/** What the proposal gives, beside what taking the list in order would. */
export function ProposalFigures({ proposal }: { proposal: Proposal }) {
  const text = useText().proposal;
  const format = useFormat();
  const { applicationIds, hours, inOrder, occupancy, isOptimal, hasPlaces } = proposal;
  const inHours = (count: number) => `${format.number(Math.round(count))}\u00a0h`;
  return (
    <>
      {!hasPlaces && <Notice tone="warn">{text.noPlaces}</Notice>}
      {hasPlaces && (
        <Notice tone={isOptimal ? 'good' : 'warn'}>{isOptimal ? text.optimal : text.notProven}</Notice>
      )}
      <StatTiles
        inPairs
        stats={[
          {
            label: text.children,
            value: applicationIds.length,
            note: text.inOrder(String(inOrder.count)),
            icon: Baby,
            pastel: 'sky',
          },
          {
            label: text.hours,
            value: inHours(hours),
            note: text.inOrder(inHours(inOrder.hours)),
            icon: Clock,
            pastel: 'mint',
          },
        ]}
      />
      {hasPlaces && (
        <Section title={text.occupancy}>
          <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
            {occupancy.map(({ section, capacity, ...booked }) => (
              <div key={section?.id ?? ''}>
                <h3 className="mb-1 font-semibold">{section?.name ?? text.center}</h3>
                {stages.map(([stage, label, colour]) => {
                  const share = capacity > 0 ? (100 * booked[stage]) / capacity : 0;
                  return (
                    <p key={stage} className="grid grid-cols-[6rem_1fr_3rem] items-center gap-2 text-sm">
                      <span className="text-quiet">{text[label]}</span>
                      <span aria-hidden className="h-2.5 overflow-hidden rounded-full bg-sunken">
                        <span
                          className={`block h-full rounded-full ${colour}`}
                          style={{ width: `${share}%` }}
                        />
                      </span>
                      <span className="text-right font-semibold tabular-nums">{format.percent(share)}</span>
                    </p>
                  );
                })}
              </div>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

import { Baby, CircleCheck, House, Scale, TriangleAlert, UsersRound } from 'lucide-react';
import { Link } from 'react-router';
import type { Ratio } from '#contract/features/care/staffing/endpoints.ts';
import { dependsOnWalking, isCreche, type Structure } from '#contract/features/care/staffing/rules.ts';
import { SectionBadge } from '#web/features/people/shared/sections/section-badge.tsx';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { useText } from './messages/index.ts';

/** The rule in force, as one sentence. */
export function useRuleText(): (structure: Omit<Structure, 'places'>) => string {
  const { rules, floors } = useText().structure;
  return ({ kind, ratioRule }) =>
    isCreche(kind) ? `${rules[ratioRule]}, ${floors[kind]}.` : `${floors[kind]}.`;
}

export function isInBreach({ adults, requiredAdults, occupancy }: Ratio): boolean {
  return adults < requiredAdults || occupancy === 'over';
}

export function Verdict({ ratio }: { ratio: Ratio }) {
  const text = useText().ratio;
  const { adults, requiredAdults, children, occupancy, peak, places } = ratio;
  const missing = requiredAdults - adults;
  return (
    <output className="flex flex-wrap gap-1.5">
      {children.count === 0 && <Badge>{text.nobody}</Badge>}
      {children.count > 0 && (
        <Badge tone={missing > 0 ? 'bad' : 'good'} icon={missing > 0 ? TriangleAlert : CircleCheck}>
          {missing > 0 ? text.missing(missing) : text.met}
        </Badge>
      )}
      {occupancy !== 'within' && (
        <Badge tone={occupancy === 'over' ? 'bad' : 'warn'} icon={TriangleAlert}>
          {occupancy === 'over' ? text.over(peak ?? 0) : text.peak(places ?? 0)}
        </Badge>
      )}
    </output>
  );
}

export function SectionRatios({ sections }: Pick<Ratio, 'sections'>) {
  const text = useText();
  return (
    <ul className="flex flex-wrap gap-x-5 gap-y-1.5 text-sm empty:hidden">
      {sections.map((section) => (
        <li key={section.id} className="flex items-center gap-2">
          <SectionBadge {...section} />
          <span
            className={section.adults < section.requiredAdults ? 'font-semibold text-warn' : 'text-quiet'}
          >
            {text.inSection(section.adults, section.requiredAdults, section.children)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function RatioTiles({ ratio }: { ratio: Ratio }) {
  const text = useText().ratio;
  const { managesCare } = useMe();
  const { children, forecast, places, peak } = ratio;
  const youngest =
    ratio.kind === 'play_center'
      ? text.underSix(children.underSix)
      : dependsOnWalking(ratio) && text.nonWalkers(children.nonWalkers);
  const setPlaces = managesCare && (
    <Link to="/settings?tab=center" className="link">
      {text.setPlaces}
    </Link>
  );
  return (
    <StatTiles
      stats={[
        {
          label: text.children,
          value: children.count,
          icon: Baby,
          pastel: 'peach',
          note: children.count > 0 && youngest,
        },
        { label: text.adults, value: ratio.adults, icon: UsersRound, pastel: 'sky' },
        {
          label: text.required,
          value: ratio.requiredAdults,
          icon: Scale,
          pastel: 'lilac',
          note:
            forecast.requiredAdults > ratio.requiredAdults &&
            text.forecast(forecast.requiredAdults, forecast.children),
        },
        {
          label: text.places,
          value: places ?? '–',
          icon: House,
          pastel: 'mint',
          note: peak === null ? setPlaces : peak !== places && text.upTo(peak),
        },
      ]}
    />
  );
}

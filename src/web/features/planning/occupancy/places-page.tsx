import { useQuery } from '@tanstack/react-query';
import { Grid3x3 } from 'lucide-react';
import type { Outlook } from '#contract/features/planning/occupancy/endpoints.ts';
import { SectionFilter } from '#web/features/people/shared/sections/section-filter.tsx';
import { useSections, useSectionChoice } from '#web/features/people/shared/sections/use-sections.ts';
import { WeekStepper } from '#web/features/planning/shared/week-stepper.tsx';
import { useAddressWeek } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, bookingTopics } from './api.ts';
import { Curve } from './curve.tsx';
import { HeatMap } from './heat-map.tsx';
import { useText } from './messages/index.ts';
import { RoomFinder } from './room-finder.tsx';

function Places({ outlook }: { outlook: Outlook }) {
  const text = useText();
  const [monday, setMonday] = useAddressWeek();
  const sections = useSections();
  const choice = useSectionChoice(sections);
  const { section } = choice;
  const months = outlook.find(({ sectionId }) => sectionId === (section?.id ?? null))?.months ?? [];

  if (outlook[0]?.months.every(({ places }) => places === null))
    return (
      <EmptyState
        icon={Grid3x3}
        title={text.places.unset}
        action={<ButtonLink to="/settings?tab=center">{text.places.toSettings}</ButtonLink>}
      />
    );
  return (
    <>
      <RoomFinder sections={sections} />
      <SectionFilter {...choice} />
      <Section
        title={text.heat.title}
        hint={text.heat.hint}
        actions={<WeekStepper monday={monday} onChange={setMonday} />}
      >
        {(section ? [section] : sections).map((shown) => (
          <HeatMap key={shown.id} monday={monday} section={shown} />
        ))}
        {!section && <HeatMap monday={monday} />}
      </Section>
      <Section title={text.curve.title} hint={`${section?.name ?? text.center}. ${text.curve.hint}`}>
        <Curve months={months} />
      </Section>
    </>
  );
}

export default function PlacesPage() {
  const text = useText();
  const { managesPlanning } = useMe();
  const query = useQuery({
    ...api.query('GET /api/occupancy/outlook'),
    enabled: managesPlanning,
    meta: bookingTopics,
  });
  if (!managesPlanning) return <ReservedPage title={text.places.title} reason={text.reserved} />;
  return (
    <Page title={text.places.title} subtitle={text.places.subtitle}>
      <Loaded query={query} skeleton={<Skeleton className="h-96" count={2} />}>
        {(outlook) => <Places outlook={outlook} />}
      </Loaded>
    </Page>
  );
}

import { WorkSection } from '#web/features/care/rota/work.tsx';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { History } from '#web/features/office/settings/audit/audit-tab.tsx';
import { api } from '#web/features/people/children/api.ts';
import { NannyProfileCard } from '#web/features/people/nannies/nanny-card.tsx';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { Profile } from '#web/features/people/shared/profile.tsx';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { PlanningBoard } from '#web/features/planning/assignments/planning-board.tsx';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Section } from '#web/ui/page.tsx';
import { useText } from '../messages/index.ts';

/** The children whom a nanny looks after, by name or by section, among those whom the user knows. */
function HerChildren({ nannyId }: { nannyId: string }) {
  const text = useText().profile;
  const hers = useSections().filter(({ nannyIds }) => nannyIds.includes(nannyId));
  const { data: all = [] } = useQuery(api.query('GET /api/children'));
  const shown = all.filter(
    ({ nannyIds, section }) => nannyIds.includes(nannyId) || hers.some(({ id }) => id === section?.id),
  );
  if (shown.length === 0) return null;
  return (
    <Section title={text.children}>
      <ul className="flex flex-col gap-2 text-[15px]">
        {shown.map(({ id, name }) => (
          <li key={id}>
            <PersonLink kind="child" id={id} name={name} hasAvatar />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default function NannyPage() {
  const text = useText().profile;
  const me = useMe();
  const { nannyId: id = '' } = useParams();
  const [month, setMonth] = useAddressMonth();
  const team = useQuery(api.query('GET /api/nannies')).data ?? [];
  const query = useQuery(api.query('GET /api/nannies/{id}', { id }));
  return (
    <Profile
      query={query}
      list={{ to: isStaff(me) ? '/nannies' : '/children', title: text.nannies }}
      side={(nanny) => (
        <>
          <NannyProfileCard nanny={nanny} team={team} />
          <WorkSection nanny={nanny} />
          <HerChildren nannyId={id} />
        </>
      )}
    >
      {() => (
        <>
          <PlanningBoard month={month} onMonthChange={setMonth} nannyId={id} more={(count) => `+${count}`} />
          <History about={id} />
        </>
      )}
    </Profile>
  );
}

import { useQuery } from '@tanstack/react-query';
import { HeartHandshake, TreePalm, UserRoundCheck } from 'lucide-react';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import type { Availability } from '#contract/features/people/nannies/rules.ts';
import type { Named } from '#contract/fields.ts';
import { useArchiveView } from '#web/features/people/shared/archive.tsx';
import { DirectoryPage } from '#web/features/people/shared/directory-page.tsx';
import { useDirectoryText } from '#web/features/people/shared/messages/index.ts';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { useMe } from '#web/lib/session.ts';
import { PhoneLink } from '#web/ui/contact-links.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { api, giveAccount } from './api.ts';
import { useNannyFilters } from './filters.tsx';
import { useText } from './messages/index.ts';
import { NannyCard } from './nanny-card.tsx';
import { NannyDialog } from './nanny-dialog.tsx';

function Tiles({ team }: { team?: Nanny[] }) {
  const text = useText().stats;
  const count = (wanted: Availability) => team?.filter(({ availability }) => availability === wanted).length;
  return (
    <div className="max-[359px]:tracking-tighter">
      <StatTiles
        stats={[
          { label: text.total, value: team?.length, icon: HeartHandshake, pastel: 'sky' },
          { label: text.available, value: count('Disponible'), icon: UserRoundCheck, pastel: 'mint' },
          { label: text.onLeave, value: count('En_congé'), icon: TreePalm, pastel: 'butter' },
        ]}
      />
    </div>
  );
}

export function NannyDirectory({ onOpenPlanning }: { onOpenPlanning: (nanny: Named) => void }) {
  const text = useText();
  const me = useMe();
  const isArchive = useArchiveView();
  const filters = useNannyFilters();
  const shared = useDirectoryText();
  const sections = useSections();
  const team = useQuery({
    ...api.query('GET /api/nannies', isArchive ? { archived: 'true' } : {}),
    // A nanny's own card comes before those of her colleagues.
    select: (all) => all.toSorted((a, b) => Number(Boolean(b.role)) - Number(Boolean(a.role))),
  });

  return (
    <DirectoryPage
      kind="nanny"
      columns={[
        me.managesPeople && {
          key: 'role',
          label: text.table.role,
          value: ({ role }) => role && text.roles[role],
        },
        sections.length > 0 && {
          key: 'sections',
          label: text.form.sections,
          value: ({ id }) =>
            sections
              .filter(({ nannyIds }) => nannyIds.includes(id))
              .map(({ name }) => name)
              .join(', '),
        },
        me.managesPeople && {
          key: 'state',
          label: text.filters.availability,
          value: ({ availability }) => availability && text.availabilities[availability],
        },
        {
          key: 'phone',
          label: shared.phone,
          value: ({ contact }) => contact,
          cell: ({ contact }) => contact && <PhoneLink phone={contact} />,
        },
      ]}
      text={text}
      subtitle={text.subtitles[me.managesPeople ? 'admin' : me.nannyId ? 'nanny' : 'parent']}
      query={team}
      tiles={me.managesPeople && <Tiles team={team.data} />}
      filters={filters}
      empty={
        <EmptyState
          icon={HeartHandshake}
          title={text.empty.title}
          text={text.empty[me.managesPeople ? 'admin' : 'other']}
        />
      }
      onRestore={({ id }) => api.call('POST /api/nannies/{id}/restore', { id })}
      onGiveAccount={giveAccount}
      FormDialog={NannyDialog}
    >
      {(nanny, actions) => (
        <NannyCard
          nanny={nanny}
          team={team.data ?? []}

          onOpenPlanning={() => onOpenPlanning(nanny)}
          {...actions}
        />
      )}
    </DirectoryPage>
  );
}

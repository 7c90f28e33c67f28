import { useQuery } from '@tanstack/react-query';
import { HeartHandshake, TreePalm, UserRoundCheck } from 'lucide-react';
import { useState } from 'react';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import type { Availability } from '#contract/features/people/nannies/rules.ts';
import type { Named } from '#contract/fields.ts';
import { useArchiveView } from '#web/features/people/shared/archive.tsx';
import { DirectoryPage } from '#web/features/people/shared/directory-page.tsx';
import { useMe } from '#web/lib/session.ts';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { CotisationDialog } from './cotisation.tsx';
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
  const [text, me] = [useText(), useMe()];
  const [isArchive, filters] = [useArchiveView(), useNannyFilters()];
  const [paying, setPaying] = useState<Nanny>();
  const team = useQuery({
    ...api.query('GET /api/nannies', isArchive ? { archived: 'true' } : {}),
    // A nanny's own card comes before those of her colleagues.
    select: (all) => all.toSorted((a, b) => Number(Boolean(b.role)) - Number(Boolean(a.role))),
  });

  return (
    <>
      <DirectoryPage
        text={text}
        subtitle={text.subtitles[me.role === 'super-admin' ? 'admin' : me.role]}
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
        onGiveAccount={({ id }) => api.call('PUT /api/nannies/{id}', { id, invite: true })}
        FormDialog={NannyDialog}
      >
        {(nanny, actions) => (
          <NannyCard
            nanny={nanny}
            team={team.data ?? []}
            onPay={() => setPaying(nanny)}
            onOpenPlanning={() => onOpenPlanning(nanny)}
            {...actions}
          />
        )}
      </DirectoryPage>
      {paying && <CotisationDialog nanny={paying} onClose={() => setPaying(undefined)} />}
    </>
  );
}

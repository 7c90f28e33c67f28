import { useQuery } from '@tanstack/react-query';
import { HeartHandshake, TreePalm, UserRoundCheck } from 'lucide-react';
import { useState } from 'react';
import type { Nanny } from '#contract/features/nannies/endpoints.ts';
import type { Availability } from '#contract/features/nannies/rules.ts';
import type { Named } from '#contract/fields.ts';
import { useMe } from '#web/lib/session.ts';
import type { Member } from '#web/ui/directory/accounts.ts';
import { DirectoryActions, useArchiveView } from '#web/ui/directory/archive.tsx';
import { useInvitations } from '#web/ui/directory/invitation.tsx';
import { MemberList } from '#web/ui/directory/member-list.tsx';
import { useEditing } from '#web/ui/directory/use-editing.ts';
import { Page } from '#web/ui/page.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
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
  const isArchive = useArchiveView();
  const [filters, editing, invitations] = [useNannyFilters(), useEditing<Nanny>(), useInvitations()];
  const [paying, setPaying] = useState<Nanny>();
  const team = useQuery({
    ...api.query('GET /api/nannies', isArchive ? { archived: 'true' } : {}),
    // A nanny's own card comes before those of her colleagues.
    select: (all) => all.toSorted((a, b) => Number(Boolean(b.role)) - Number(Boolean(a.role))),
  });

  function onSaved(saved: Member): void {
    editing.close();
    const added = invitations.followUp(saved, editing.member) ? text.form.invited : text.form.added;
    toast(editing.member ? text.form.changed : added);
  }

  const audience = me.role === 'super-admin' ? 'admin' : me.role;
  const actions = me.isAdmin && !isArchive && <DirectoryActions addLabel={text.add} onAdd={editing.add} />;

  return (
    <Page
      title={isArchive ? text.archiveTitle : text.title}
      subtitle={text.subtitles[isArchive ? 'archive' : audience]}
      actions={actions}
      backTo={isArchive ? '/nannies' : undefined}
    >
      {me.isAdmin && !isArchive && <Tiles team={team.data} />}
      {team.data?.length !== 0 && filters.controls}
      <MemberList
        query={team}
        isShown={filters.isShown}
        onRestore={({ id }) => api.call('POST /api/nannies/{id}/restore', { id })}
        empty={
          <EmptyState
            icon={HeartHandshake}
            title={text.empty.title}
            text={text.empty[me.isAdmin ? 'admin' : 'other']}
          />
        }
      >
        {(nanny) => (
          <NannyCard
            nanny={nanny}
            team={team.data ?? []}
            onEdit={editing.edit}
            onPay={setPaying}
            onInvite={invitations.open}
            onOpenPlanning={onOpenPlanning}
          />
        )}
      </MemberList>
      {editing.isOpen && <NannyDialog nanny={editing.member} onSaved={onSaved} onClose={editing.close} />}
      {paying && <CotisationDialog nanny={paying} onClose={() => setPaying(undefined)} />}
      {invitations.dialog}
    </Page>
  );
}

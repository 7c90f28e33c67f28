import { useQuery } from '@tanstack/react-query';
import { Baby, PiggyBank, Sparkles, UsersRound } from 'lucide-react';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { isNewParent, newParentDays } from '#contract/features/people/parents/rules.ts';
import { matches } from '#contract/names.ts';
import { useArchiveView } from '#web/features/people/shared/archive.tsx';
import { DirectoryPage } from '#web/features/people/shared/directory-page.tsx';
import { useDirectoryText } from '#web/features/people/shared/messages/index.ts';
import { PersonLinks } from '#web/features/people/shared/person-link.tsx';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { PhoneLink } from '#web/ui/contact-links.tsx';
import { StatTiles, type Stat } from '#web/ui/stat-tiles.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { api, giveAccount } from './api.ts';
import { useText } from './messages/index.ts';
import { ParentCard } from './parent-card.tsx';
import { ParentDialog } from './parent-dialog.tsx';
import { useAmounts, type Amounts } from './use-amounts.ts';

function Tiles({ parents, amounts }: { parents?: Parent[]; amounts: Amounts }) {
  const text = useText().stats;
  const me = useMe();
  const wards = parents?.flatMap(({ children }) => children);
  // A child with two parents counts once.
  const childIds = wards && new Set(wards.map(({ child }) => child.id));
  const recent = parents?.filter((parent) => isNewParent(parent, me.today, me.center.timeZone));
  const stats: Stat[] = [
    { label: text.parents, value: parents?.length, icon: UsersRound, pastel: 'sky' },
    { label: text.children, value: childIds?.size, icon: Baby, pastel: 'peach' },
    { label: text.recent(newParentDays), value: recent?.length, icon: Sparkles, pastel: 'lilac' },
  ];
  const annual = wards && amounts.annualFor(wards);
  if (me.managesPeople && amounts.hasCotisation(wards ?? []))
    stats.push({ label: text.annual, value: annual, icon: PiggyBank, pastel: 'mint' });
  return <StatTiles stats={stats} />;
}

export default function ParentDirectory() {
  const text = useText();
  const me = useMe();
  const shared = useDirectoryText();
  const isArchive = useArchiveView();
  const amounts = useAmounts();
  const [search, setSearch] = useAddressValue('q', { replace: true });
  const parents = useQuery({
    ...api.query('GET /api/parent/admin', isArchive ? { archived: 'true' } : {}),
    select: (answer) => answer.parents,
  });

  const isShown = ({ name, email, phone, children }: Parent) =>
    matches(search, name, email, phone, ...children.map(({ child }) => child.name));

  const controls = <SearchField label={text.search} value={search} onChange={setSearch} />;
  const audience = me.managesPeople ? 'admin' : 'nanny';

  return (
    <DirectoryPage
      kind="parent"
      columns={[
        {
          key: 'children',
          label: text.card.children,
          value: ({ children }) => children.map(({ child }) => child.name).join(', '),
          cell: ({ children }) => <PersonLinks kind="child" people={children.map(({ child }) => child)} />,
        },
        {
          key: 'phone',
          label: shared.phone,
          value: ({ phone }) => phone,
          cell: ({ phone }) => phone && <PhoneLink phone={phone} />,
        },
        me.managesPeople && {
          key: 'due',
          label: text.card.due,
          isNumber: true,
          value: ({ id }) => amounts.due && (amounts.due[id] ?? 0),
          cell: ({ id }) => amounts.dueBy(id),
        },
      ]}
      text={text}
      subtitle={text.subtitles[audience]}
      query={parents}
      tiles={<Tiles parents={parents.data} amounts={amounts} />}
      filters={{ controls, isShown }}
      empty={<EmptyState icon={UsersRound} title={text.empty.title} text={text.empty[audience]} />}
      onRestore={({ id }) => api.call('POST /api/parent/{id}/restore', { id })}
      onGiveAccount={giveAccount}
      FormDialog={ParentDialog}
    >
      {(parent, actions) => <ParentCard parent={parent} amounts={amounts} {...actions} />}
    </DirectoryPage>
  );
}

import { useFollowedChildren } from '#web/features/people/shared/followed-children.ts';
import { Baby, FileSpreadsheet, FolderCheck, Sparkles, Sun } from 'lucide-react';
import { Suspense } from 'react';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { DirectoryActions, useArchiveView } from '#web/features/people/shared/archive.tsx';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { useLayout } from '#web/ui/layout-switch.tsx';
import { Page } from '#web/ui/page.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ArchivedChildren } from './archived-children.tsx';
import { CardsSkeleton, ChildCards, SearchableChildren } from './child-list.tsx';
import { ChildForm } from './lazy-dialogs.ts';
import { useText } from './messages/index.ts';

function Counters({ all }: { all?: Child[] }) {
  const { stats: text, stay } = useText();
  const expected = all?.filter(({ status }) => status === 'expected').length ?? 0;
  const present = all?.filter((child) => child.present).length;
  const recent = all?.filter((child) => child.newThisMonth).length;
  return (
    <StatTiles
      stats={[
        {
          label: text.total,
          value: all && all.length - expected,
          note: expected > 0 && stay.toCome(expected),
          icon: Baby,
          pastel: 'sky',
        },
        { label: text.present, value: present, icon: Sun, pastel: 'mint' },
        { label: text.recent, value: recent, icon: Sparkles, pastel: 'butter' },
      ]}
    />
  );
}

function EnrolledChildren() {
  const text = useText();
  const me = useMe();
  const [adding, setAdding] = useAddressValue('add', { replace: true });
  const children = useFollowedChildren();
  const layout = useLayout(children.data?.length);
  const staff = isStaff(me);
  const role = me.managesPeople ? 'admin' : staff ? 'nanny' : 'parent';

  const actions = me.managesPeople && (
    <>
      {me.center.modules.includes('enrolment') && (
        <ButtonLink to="/children/files" icon={FolderCheck}>
          {text.files}
        </ButtonLink>
      )}
      <ButtonLink to="/import" icon={FileSpreadsheet}>
        {text.import}
      </ButtonLink>
      <DirectoryActions addLabel={text.add} onAdd={() => setAdding('1')} />
    </>
  );

  function content(all: Child[]) {
    if (all.length === 0) return <EmptyState icon={Baby} title={text.empty.title} text={text.empty[role]} />;
    return staff ? <SearchableChildren all={all} {...layout} /> : <ChildCards shown={all} />;
  }

  return (
    <Page title={text.titles[staff ? 'staff' : 'parent']} subtitle={text.subtitles[role]} actions={actions}>
      {staff && !layout.isTable && <Counters all={children.data} />}
      <Loaded query={children} skeleton={<CardsSkeleton withFilters={staff} />}>
        {content}
      </Loaded>
      <Suspense>{me.managesPeople && adding && <ChildForm onClose={() => setAdding('')} />}</Suspense>
    </Page>
  );
}

export default function ChildrenPage() {
  return useArchiveView() ? <ArchivedChildren /> : <EnrolledChildren />;
}

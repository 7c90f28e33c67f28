import { Shapes } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { ageInDays, yesOrNo } from '#contract/features/people/children/rules.ts';
import { useDirectoryText } from '#web/features/people/shared/messages/index.ts';
import { PersonLink, PersonLinks } from '#web/features/people/shared/person-link.tsx';
import { SectionBadge } from '#web/features/people/shared/sections/section-badge.tsx';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { PhoneLink } from '#web/ui/contact-links.tsx';
import { DataTable } from '#web/ui/data-table.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from './messages/index.ts';
import { ageLabel } from './wording.ts';

const MoveDialog = lazyWithTexts(() => import('#web/features/people/shared/sections/move-dialog.tsx'));

const guardiansOf = ({ guardians = [] }: Child) =>
  guardians.filter(({ archived, suspended }) => !archived && !suspended);
const phoneOf = (child: Child) =>
  guardiansOf(child).find(({ phone, authority }) => phone && authority !== false)?.phone;
const namesOf = (people: { name: string }[]) => people.map(({ name }) => name).join(', ');

function MoveButton({ moved }: { moved: Child[] }) {
  const text = useText().table;
  const sections = useSections();
  const { today } = useMe();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button variant="quiet" icon={Shapes} onClick={() => setOpen(true)}>
        {text.move}
      </Button>
      <Suspense>
        {isOpen && <MoveDialog moved={moved} sections={sections} from={today} onClose={close} />}
      </Suspense>
    </>
  );
}

export function ChildTable({ shown }: { shown: Child[] }) {
  const all = useText();
  const ui = useUiText();
  const { today, center, managesPlanning } = useMe();
  const text = all.table;
  const answers = { yes: ui.yes, no: ui.no, awaited: text.awaited };
  const stateOf = ({ status, present }: Child) =>
    status === 'expected' ? all.stay.expected : present ? ui.yes : ui.no;
  return (
    <DataTable
      label={all.titles.staff}
      rows={shown}
      columns={[
        {
          key: 'name',
          label: useDirectoryText().name,
          value: ({ name }) => name,
          cell: ({ id, name }) => <PersonLink kind="child" id={id} name={name} hasAvatar />,
        },
        center.hasSections
          ? {
              key: 'section',
              label: text.section,
              value: ({ section }) => section?.name,
              cell: ({ section }) => section && <SectionBadge {...section} />,
            }
          : {
              key: 'nannies',
              label: text.nannies,
              value: ({ childNannies }) => namesOf(childNannies),
              cell: ({ childNannies }) => <PersonLinks kind="nanny" people={childNannies} />,
            },
        {
          key: 'age',
          label: text.age,
          value: (child) => ageLabel(all, child, today),
          rank: (child) => ageInDays(child, today),
          isNumber: true,
        },
        {
          key: 'parents',
          label: text.parents,
          value: (child) => namesOf(guardiansOf(child)),
          cell: (child) => (
            <PersonLinks
              kind="parent"
              people={guardiansOf(child).map(({ parentId, name }) => ({ id: parentId, name }))}
            />
          ),
        },
        {
          key: 'phone',
          label: text.phone,
          value: phoneOf,
          cell: (child) => phoneOf(child) && <PhoneLink phone={phoneOf(child) ?? ''} />,
        },
        {
          key: 'allergies',
          label: text.allergies,
          value: ({ allergies }) => allergies,
          cell: ({ allergies }) => <strong className="font-semibold text-bad">{allergies}</strong>,
        },
        {
          key: 'photos',
          label: text.photos,
          value: ({ photoConsent }) => answers[yesOrNo(photoConsent) ?? 'awaited'],
        },
        { key: 'present', label: text.today, value: stateOf },
      ]}
      actions={(selected) => managesPlanning && center.hasSections && <MoveButton moved={selected} />}
    />
  );
}

import { Camera } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { useMe } from '#web/lib/session.ts';
import { IconButton } from '#web/ui/button.tsx';
import { PersonCard, type Removal } from '#web/ui/person-card.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import {
  AllergiesFact,
  BirthFact,
  ChildBadges,
  ChildSummary,
  GuardiansFact,
  NanniesFact,
} from './child-facts.tsx';
import { ChildLinks } from './child-links.tsx';
import { Contribution } from './contribution.tsx';
import { ChildForm, ConsentDialog, CotisationDialog, PrescriptionDialog } from './lazy-dialogs.ts';
import { useText } from './messages/index.ts';
import { PrescriptionButton } from './prescription-button.tsx';
import { hasFile } from './wording.ts';

const dialogs = {
  form: ChildForm,
  consent: ConsentDialog,
  cotisation: CotisationDialog,
  prescription: PrescriptionDialog,
};

export function ChildCard({ child, isProfile }: { child: Child; isProfile?: boolean }) {
  const text = useText();
  const me = useMe();
  const [opened, open] = useState<keyof typeof dialogs>();
  const Opened = opened && dialogs[opened];
  const { id, name, editable } = child;

  const mayArchive = me.managesPeople || !child.section || child.nannyIds.includes(me.nannyId ?? '');
  const removal: Removal = {
    question: text.archive.question(name),
    details: text.archive.details,
    failure: text.archive.failure,
    async onConfirm() {
      await api.call('DELETE /api/children/{id}', { id });
      toast(text.archive.done(name));
    },
  };

  const actions = hasFile(child) && (
    <>
      <PrescriptionButton child={child} onClick={() => open('prescription')} />
      {(me.managesPeople || child.hasAuthority) && (
        <IconButton variant="quiet" icon={Camera} label={text.consent.open} onClick={() => open('consent')} />
      )}
    </>
  );

  return (
    <>
      <PersonCard
        id={id}
        name={name}
        to={pathOfPerson('child', id)}
        isProfile={isProfile}
        subtitle={<ChildSummary child={child} />}
        badges={<ChildBadges child={child} />}
        actions={actions}
        onEdit={editable ? () => open('form') : undefined}
        removal={editable && mayArchive ? removal : undefined}
      >
        <div className="flex grow flex-col gap-2">
          {hasFile(child) && <AllergiesFact child={child} />}
          {hasFile(child) && <BirthFact child={child} />}
          <NanniesFact child={child} />
          {hasFile(child) && <GuardiansFact child={child} />}
        </div>
        <Contribution child={child} onPay={me.managesPeople ? () => open('cotisation') : undefined} />
        <div hidden={isProfile} className="flex flex-col gap-2">
          <ChildLinks child={child} showsContract={me.managesPeople || child.hasContract} />
        </div>
      </PersonCard>
      <Suspense>{Opened && <Opened child={child} onClose={() => open(undefined)} />}</Suspense>
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Baby, CalendarDays, ClipboardList } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { Child } from '#contract/features/children/endpoints.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { CardGrid, PersonCard } from '#web/ui/person-card.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, type ChildDialogProps } from './api.ts';
import { AllergiesFact, ChildBadges, ChildSummary, NanniesFact } from './child-facts.tsx';
import { OwnConsent } from './consent-choice.tsx';
import { PrescriptionDialog } from './lazy-dialogs.ts';
import { useText } from './messages/index.ts';
import { PrescriptionButton } from './prescription-button.tsx';
import { hasFile } from './wording.ts';

function OptionsDialog({ child, onClose }: ChildDialogProps) {
  const text = useText().space;
  return (
    <Dialog width="narrow" title={child.name} subtitle={text.question} onClose={onClose}>
      <div className="flex flex-col gap-2 *:min-h-14">
        <ButtonLink variant="primary" icon={CalendarDays} to={`/parent/child/${child.id}/schedule`}>
          {text.schedule}
        </ButtonLink>
        {hasFile(child) && (
          <ButtonLink icon={ClipboardList} to={`/parent/child/${child.id}/reports`}>
            {text.reports}
          </ButtonLink>
        )}
      </div>
    </Dialog>
  );
}

const dialogs = { options: OptionsDialog, prescription: PrescriptionDialog };

function OwnChildCard({ child }: { child: Child }) {
  const text = useText();
  const [opened, open] = useState<keyof typeof dialogs>();
  const Opened = opened && dialogs[opened];
  return (
    <>
      <PersonCard
        id={child.id}
        name={child.name}
        subtitle={<ChildSummary child={child} />}
        badges={<ChildBadges child={child} />}
        actions={hasFile(child) && <PrescriptionButton child={child} onClick={() => open('prescription')} />}
      >
        <div className="flex grow flex-col gap-2">
          {hasFile(child) && <AllergiesFact child={child} />}
          <NanniesFact child={child} />
        </div>
        {child.hasAuthority && (
          <div className="rounded-xl bg-sunken p-3">
            <OwnConsent child={child} />
          </div>
        )}
        <Button icon={CalendarDays} onClick={() => open('options')}>
          {text.space.options}
        </Button>
      </PersonCard>
      <Suspense>{Opened && <Opened child={child} onClose={() => open(undefined)} />}</Suspense>
    </>
  );
}

export default function ParentSpace() {
  const text = useText();
  const children = useQuery(api.query('GET /api/parent/children'));
  return (
    <Page title={text.space.title} subtitle={text.space.subtitle}>
      <Loaded query={children} skeleton={<Skeleton className="h-96 sm:max-w-80" />}>
        {(own) =>
          own.length === 0 ? (
            <EmptyState icon={Baby} title={text.empty.title} text={text.empty.parent} />
          ) : (
            <CardGrid>
              {own.map((child) => (
                <OwnChildCard key={child.id} child={child} />
              ))}
            </CardGrid>
          )
        }
      </Loaded>
    </Page>
  );
}

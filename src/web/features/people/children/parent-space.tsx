import { useQuery } from '@tanstack/react-query';
import { Baby } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { follows } from '#web/lib/live.ts';
import { Page, Section } from '#web/ui/page.tsx';
import { CardGrid, PersonCard } from '#web/ui/person-card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { ChildBadges, ChildSummary } from './child-facts.tsx';
import { ChildLinks } from './child-links.tsx';
import { ConsentChoice, OwnConsent } from './consent-choice.tsx';
import { PrescriptionDialog } from './lazy-dialogs.ts';
import { useText } from './messages/index.ts';
import { PrescriptionButton } from './prescription-button.tsx';
import { hasFile } from './wording.ts';

/** What a parent can do for a child. The record itself is on the children's page. */
function OwnChildCard({ child }: { child: Child }) {
  const [showsPrescription, showPrescription] = useState(false);
  return (
    <>
      <PersonCard
        id={child.id}
        name={child.name}
        to={pathOfPerson('child', child.id)}
        subtitle={<ChildSummary child={child} />}
        badges={<ChildBadges child={child} />}
        actions={
          hasFile(child) && <PrescriptionButton child={child} onClick={() => showPrescription(true)} />
        }
      >
        {child.hasAuthority && (
          <div className="rounded-xl bg-sunken p-3">
            <OwnConsent child={child} />
          </div>
        )}
        <div className="mt-auto flex flex-col gap-2">
          <ChildLinks child={child} showsContract={child.hasContract} />
        </div>
      </PersonCard>
      <Suspense>
        {showsPrescription && <PrescriptionDialog child={child} onClose={() => showPrescription(false)} />}
      </Suspense>
    </>
  );
}

function FormerChildren() {
  const text = useText();
  const { data: former = [] } = useQuery(api.query('GET /api/parent/former-children'));
  if (former.length === 0) return null;
  return (
    <Section title={text.space.former} hint={text.space.formerHint}>
      {former.map(({ id, name, consent }) => (
        <ConsentChoice key={id} childId={id} consent={consent} label={text.consent.title(name)} />
      ))}
    </Section>
  );
}

export default function ParentSpace({ below }: { below?: ReactNode }) {
  const text = useText();
  const children = useQuery({ ...api.query('GET /api/parent/children'), meta: follows('children') });
  const hasFormer = Boolean(useQuery(api.query('GET /api/parent/former-children')).data?.length);
  return (
    <Page title={text.space.title} subtitle={text.space.subtitle}>
      <Loaded query={children} skeleton={<Skeleton className="h-96 sm:max-w-80" />}>
        {(own) =>
          own.length === 0 ? (
            !hasFormer && <EmptyState icon={Baby} title={text.empty.title} text={text.empty.parent} />
          ) : (
            <CardGrid>
              {own.map((child) => (
                <OwnChildCard key={child.id} child={child} />
              ))}
            </CardGrid>
          )
        }
      </Loaded>
      <FormerChildren />
      {below}
    </Page>
  );
}

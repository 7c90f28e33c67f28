import { useQuery } from '@tanstack/react-query';
import { Archive, Camera } from 'lucide-react';
import { Suspense, useState } from 'react';
import { ArchivedCard } from '#web/features/people/shared/archive.tsx';
import { Button } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { CardGrid } from '#web/ui/person-card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { ChildSummary, GuardiansFact } from './child-facts.tsx';
import { ConsentDialog } from './lazy-dialogs.ts';
import { useText } from './messages/index.ts';

export function ArchivedChildren() {
  const {
    archive: { consent, ...text },
  } = useText();
  const [consentOf, setConsentOf] = useState<string>();
  const archived = useQuery(api.query('GET /api/children', { archived: 'true' }));
  const opened = archived.data?.find(({ id }) => id === consentOf);
  return (
    <Page title={text.title} subtitle={text.subtitle} backTo="/children">
      <Loaded query={archived}>
        {(children) =>
          children.length === 0 ? (
            <EmptyState icon={Archive} title={text.empty} />
          ) : (
            <CardGrid>
              {children.map((child) => (
                <ArchivedCard
                  key={child.id}
                  id={child.id}
                  name={child.name}
                  subtitle={<ChildSummary child={child} />}
                  onRestore={() => api.call('POST /api/children/{id}/restore', { id: child.id })}
                >
                  <GuardiansFact child={child} />
                  <Button
                    variant="quiet"
                    icon={Camera}
                    className="self-start px-2!"
                    onClick={() => setConsentOf(child.id)}
                  >
                    {consent}
                  </Button>
                </ArchivedCard>
              ))}
            </CardGrid>
          )
        }
      </Loaded>
      <Suspense>
        {opened && <ConsentDialog child={opened} onClose={() => setConsentOf(undefined)} />}
      </Suspense>
    </Page>
  );
}

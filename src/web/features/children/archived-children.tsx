import { useQuery } from '@tanstack/react-query';
import { Archive } from 'lucide-react';
import { ArchivedCard } from '#web/ui/directory/archive.tsx';
import { Page } from '#web/ui/page.tsx';
import { CardGrid } from '#web/ui/person-card.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { ChildSummary, GuardiansFact } from './child-facts.tsx';
import { useText } from './messages/index.ts';

export function ArchivedChildren() {
  const text = useText().archive;
  const archived = useQuery(api.query('GET /api/children', { archived: 'true' }));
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
                </ArchivedCard>
              ))}
            </CardGrid>
          )
        }
      </Loaded>
    </Page>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Archive, ArchiveRestore } from 'lucide-react';
import type { Child } from '#contract/features/children/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { CardGrid, PersonCard } from '#web/ui/person-card.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { ChildSummary, GuardiansFact } from './child-facts.tsx';
import { useText } from './messages/index.ts';

function ArchivedCard({ child }: { child: Child }) {
  const text = useText();
  const { id, name } = child;
  const restore = useAction(async () => {
    await api.call('POST /api/children/{id}/restore', { id });
    toast(text.archive.restored(name));
  });
  const button = (
    <Button variant="quiet" icon={ArchiveRestore} busy={restore.busy} onClick={() => restore.run()}>
      {text.archive.restore}
    </Button>
  );
  return (
    <PersonCard id={id} name={name} subtitle={<ChildSummary child={child} />} actions={button}>
      <GuardiansFact child={child} />
    </PersonCard>
  );
}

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
                <ArchivedCard key={child.id} child={child} />
              ))}
            </CardGrid>
          )
        }
      </Loaded>
    </Page>
  );
}

import { useQuery } from '@tanstack/react-query';
import { BellRing, FileCheck, FolderCheck } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { FileSummary } from '#contract/features/people/enrolment/endpoints.ts';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { DataTable, type Column } from '#web/ui/data-table.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { ChecklistSections } from './checklist-sections.tsx';
import { useText } from './messages/index.ts';

function Actions({ childIds }: { childIds: string[] }) {
  const { list: text, onPaper } = useText();
  const [isAsking, setAsking] = useState(false);
  const remind = useAction(async () =>
    toast(text.reminded((await api.call('POST /api/files/reminders', { childIds })).told)),
  );
  const complete = async () =>
    toast(text.paperDone((await api.call('POST /api/files/paper', { childIds })).accepted));
  return (
    <>
      <Button variant="quiet" icon={BellRing} busy={remind.busy} onClick={() => remind.run()}>
        {text.remind}
      </Button>
      <Button variant="quiet" icon={FileCheck} onClick={() => setAsking(true)}>
        {onPaper}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={text.paperTitle(childIds.length)}
          submitLabel={onPaper}
          onConfirm={complete}
          onClose={() => setAsking(false)}
        >
          <p>{text.paperHint}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function Files() {
  const text = useText().list;
  const query = useQuery({ ...api.query('GET /api/files'), staleTime: 0 });
  const counts = (['toReview', 'expiring', 'unanswered'] as const).map((key): Column<FileSummary> => ({
    key,
    label: text[key],
    isNumber: true,
    value: (row) => row[key],
    cell: (row) => row[key] > 0 && <Badge tone={key === 'toReview' ? 'info' : 'warn'}>{row[key]}</Badge>,
  }));
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
      {(rows) => (
        <DataTable
          label={text.title}
          rows={rows}
          columns={[
            {
              key: 'name',
              label: text.child,
              value: ({ name }) => name,
              cell: ({ id, name }) => (
                <Link className="name-link" to={`${pathOfPerson('child', id)}?show=file`}>
                  {name}
                </Link>
              ),
            },
            {
              key: 'missing',
              label: text.missing,
              value: ({ missing }) => missing.join(', '),
              rank: ({ missing }) => missing.length,
              cell: ({ missing, overdue, toReview, unanswered }) =>
                missing.length > 0 ? (
                  <p className={classes('min-w-56', overdue > 0 && 'text-bad')}>{missing.join(', ')}</p>
                ) : (
                  toReview + unanswered === 0 && <Badge tone="good">{text.complete}</Badge>
                ),
            },
            ...counts,
          ]}
          actions={(selected) => <Actions childIds={selected.map(({ id }) => id)} />}
        />
      )}
    </Loaded>
  );
}

export default function FilesPage() {
  const text = useText().list;
  const { managesPeople, center } = useMe();
  if (!managesPeople) return <ReservedPage title={text.title} reason={text.reserved} />;
  return (
    <Page title={text.title} subtitle={text.subtitle}>
      {center.modules.includes('enrolment') ? (
        <>
          <Files />
          <ChecklistSections />
        </>
      ) : (
        <EmptyState
          icon={FolderCheck}
          title={text.off}
          action={<ButtonLink to="/settings?tab=center">{text.settings}</ButtonLink>}
        />
      )}
    </Page>
  );
}

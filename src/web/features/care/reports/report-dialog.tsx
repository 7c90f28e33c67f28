import { useQuery } from '@tanstack/react-query';
import { FileQuestionMark } from 'lucide-react';
import type { Report } from '#contract/features/care/reports/endpoints.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, isNotFound } from './api.ts';
import { useText } from './messages/index.ts';
import { ReportActions } from './report-actions.tsx';
import { ReportContent } from './report-content.tsx';

interface Props {
  id: string;
  onEdit: (report: Report) => void;
  onClose: () => void;
}

/** Fetches its own report, so that a link works however old the report is and whatever the filters. */
export function ReportDialog({ id, onEdit, onClose }: Props) {
  const text = useText().report;
  const report = useQuery({ ...api.query('GET /api/reports/{id}', { id }), staleTime: 0 });
  return (
    <Dialog title={text.title} onClose={onClose}>
      {isNotFound(report.error) ? (
        <EmptyState icon={FileQuestionMark} {...text.missing} />
      ) : (
        <Loaded query={report} skeleton={<Skeleton className="h-64" />}>
          {(loaded) => (
            <article aria-label={loaded.child.name} className="flex flex-col gap-4">
              <ReportContent report={loaded} />
              <div className="-mb-2 border-t pt-3">
                <ReportActions report={loaded} onEdit={onEdit} />
              </div>
            </article>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}

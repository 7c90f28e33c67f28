import { useQuery } from '@tanstack/react-query';
import { Dialog } from '#web/ui/dialog.tsx';
import { ErrorState } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import PrescriptionDialog from './prescription-dialog.tsx';

/** The prescription's dialog, for a page that knows only the child's id. */
export default function PrescriptionOf({ childId, onClose }: { childId: string; onClose: () => void }) {
  const text = useText().prescription;
  const query = useQuery(api.query('GET /api/children/{id}', { id: childId }));
  if (query.data) return <PrescriptionDialog child={query.data} onClose={onClose} />;
  return (
    query.isError && (
      <Dialog width="narrow" title={text.open} onClose={onClose}>
        <ErrorState error={query.error} onRetry={() => void query.refetch()} />
      </Dialog>
    )
  );
}

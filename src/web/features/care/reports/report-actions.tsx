import { Check, CheckCheck, Download, Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Report } from '#contract/features/care/reports/endpoints.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useUiText } from '#web/ui/messages/index.ts';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { Readers } from './report-content.tsx';

/** Answers at once, and goes back if the server refuses. A second press takes the reading back. */
function ReadToggle({ id, changedAt, read }: Report) {
  const text = useText().report;
  const [wanted, setWanted] = useState(read);
  const markUnread = () => api.call('PUT /api/reports/{id}/unread', { id });
  const toggle = useAction(async () => {
    setWanted(!read);
    if (read) return void (await markUnread());
    await api.call('PUT /api/reports/{id}/read', { id, changedAt });
    toast(text.markedRead, { undo: () => markUnread() });
  });
  const isRead = toggle.busy ? wanted : read;
  return (
    <Button
      icon={isRead ? CheckCheck : Check}
      variant={isRead ? 'quiet' : 'secondary'}
      title={isRead ? text.markUnread : undefined}
      className={classes(isRead && '-ml-3')}
      onClick={() => toggle.run()}
    >
      {isRead ? text.read : text.markRead}
    </Button>
  );
}

export function ReportActions({ report, onEdit }: { report: Report; onEdit: (report: Report) => void }) {
  const text = useText().report;
  const ui = useUiText();
  const download = useAction(() => api.download('GET /api/reports/{id}/pdf', { id: report.id }), {
    readsOnly: true,
  });
  return (
    <div className="flex w-full items-center gap-1">
      <div className="flex min-w-0 grow flex-wrap items-center gap-x-4 gap-y-1">
        {report.read !== undefined && <ReadToggle {...report} />}
        <Readers {...report} />
      </div>
      <IconButton
        icon={Download}
        label={text.download}
        aria-busy={download.busy}
        className="aria-busy:animate-pulse"
        onClick={() => download.run()}
      />
      {report.editable && <IconButton icon={Pencil} label={ui.edit} onClick={() => onEdit(report)} />}
    </div>
  );
}

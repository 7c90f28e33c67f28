import { useState } from 'react';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { importLimits } from '#contract/features/office/roster-import/rules.ts';
import { api } from './api.ts';
import { Notice } from '#web/ui/notice.tsx';
import { FileButton } from '#web/ui/file-button.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import type { Answer } from '#contract/endpoint.ts';
import { useText } from './messages/index.ts';
import type { importApplications } from '#contract/features/office/admissions/endpoints.ts';

type Outcome = Answer<typeof importApplications>;

function Remarks({ remarks }: { remarks: Outcome['problems'] }) {
  const text = useText().import;
  return remarks.map(({ line, heading, column, code, message }) => (
    <p key={`${line} ${column} ${code}`} className="mt-1">
      <strong>{[line && text.line(line), heading].filter(Boolean).join(', ')}</strong> {message}
    </p>
  ));
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const text = useText().import;
  const [chosen, setChosen] = useState<{ form: FormData; outcome: Outcome }>();
  const [failure, setFailure] = useState<string>();
  const adding = useAction(async () => {
    if (!chosen) return;
    const outcome = await api.upload('POST /api/applications/import', chosen.form);
    if (outcome.problems.length > 0) return setChosen({ ...chosen, outcome });
    toast(text.done(outcome.added));
    onClose();
  });

  async function preview(form: FormData): Promise<void> {
    setChosen(undefined);
    setFailure(undefined);
    setChosen({
      form,
      outcome: await api.upload('POST /api/applications/import', form, { preview: 'true' }),
    });
  }

  const { added = 0, known = 0, problems = [], warnings = [] } = chosen?.outcome ?? {};
  const footer = (
    <Button variant="primary" disabled={added === 0} busy={adding.busy} onClick={() => adding.run()}>
      {text.confirm}
    </Button>
  );
  return (
    <Dialog title={text.title} footer={footer} onClose={onClose}>
      <div className="flex flex-col gap-4">
        <p className="text-quiet">{text.hint}</p>
        <div className="flex flex-wrap gap-2">
          <FileButton
            accept=".xlsx,.xls,.ods,.csv,.tsv,.txt"
            megabytes={importLimits.megabytes}
            send={preview}
            onFailure={setFailure}
          >
            {text.choose}
          </FileButton>
          <DownloadButton variant="quiet" download={() => api.download('GET /api/applications/template')}>
            {text.template}
          </DownloadButton>
        </div>
        {failure && <Notice tone="bad">{failure}</Notice>}
        {problems.length > 0 && (
          <Notice tone="bad">
            {text.refused}
            <Remarks remarks={problems} />
          </Notice>
        )}
        {chosen && problems.length === 0 && <Notice tone="good">{text.outcome(added, known)}</Notice>}
        {warnings.length > 0 && (
          <Notice tone="warn">
            <Remarks remarks={warnings} />
          </Notice>
        )}
      </div>
    </Dialog>
  );
}

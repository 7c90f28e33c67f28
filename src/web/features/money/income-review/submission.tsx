import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useFormat } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { ReviewRow } from '#contract/features/money/income-review/endpoints.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Check } from 'lucide-react';
import { Button } from '#web/ui/button.tsx';

function RefusalDialog({ id, name, onClose }: { id: string; name: string; onClose: () => void }) {
  const text = useText();
  const form = useForm({
    initial: { remark: '' },
    submit: ({ remark }) =>
      api
        .call('POST /api/income-submissions/{id}/answer', { id, accepted: false, remark })
        .then(() => onClose),
  });
  return (
    <FormDialog form={form} title={text.refuse} subtitle={name} submitLabel={text.send} onClose={onClose}>
      <TextField label={text.remark} optional maxLength={300} data-autofocus {...form.field('remark')} />
    </FormDialog>
  );
}

/** What a family has sent, for an admin to answer. */
export function Submission({ row: { submission, parent } }: { row: ReviewRow }) {
  const text = useText();
  const format = useFormat();
  const [isRefusing, setRefusing] = useState(false);
  const accept = useAction(async (id: string) => {
    await api.call('POST /api/income-submissions/{id}/answer', { id, accepted: true });
    toast(text.saved(1));
  });
  if (submission?.status !== 'received' || submission.yearlyResources === null) return null;
  const { id, yearlyResources, children, disabledChildren, hourlyRate } = submission;
  return (
    <div className="col-span-full flex flex-wrap items-center gap-2 rounded-xl bg-sky px-3 py-2 text-[15px]">
      <p className="min-w-0 grow basis-64">
        {text.submitted(format.money(yearlyResources), children, disabledChildren, format.money(hourlyRate))}
      </p>
      <DownloadButton download={() => api.download('GET /api/income-submissions/{id}/proof', { id })}>
        {text.proof}
      </DownloadButton>
      <Button onClick={() => setRefusing(true)}>{text.refuse}</Button>
      <Button icon={Check} busy={accept.busy} onClick={() => accept.run(id)}>
        {text.accept}
      </Button>
      {isRefusing && <RefusalDialog id={id} name={parent.name} onClose={() => setRefusing(false)} />}
    </div>
  );
}

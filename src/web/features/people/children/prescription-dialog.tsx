import { useQuery } from '@tanstack/react-query';
import { FileText, Trash2, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api, type ChildDialogProps } from './api.ts';
import { useText } from './messages/index.ts';
import { PrescriptionPreview } from './prescription-preview.tsx';

function UploadButton({
  id,
  label,
  onFailure,
}: {
  id: string;
  label: string;
  onFailure: (cause?: string) => void;
}) {
  const text = useText().prescription;
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);

  async function upload(file: File): Promise<void> {
    if (file.size > prescriptionMegabytes * 2 ** 20) return onFailure(text.tooLarge(prescriptionMegabytes));
    onFailure(undefined);
    setBusy(true);
    const form = new FormData();
    form.set('prescription', file);
    try {
      await api.upload('POST /api/children/{id}/prescription', form, { id });
      await refresh();
      toast(text.saved);
    } catch (error) {
      onFailure(messageOf(error));
    }
    setBusy(false);
  }

  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/*,application/pdf"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Emptied, so that the same file can be chosen again after a failure.
          target.value = '';
          if (file) void upload(file);
        }}
      />
      <Button variant="primary" icon={Upload} busy={busy} onClick={() => picker.current?.click()}>
        {label}
      </Button>
    </>
  );
}

export default function PrescriptionDialog({ child, onClose }: ChildDialogProps) {
  const [text, ui, format, me] = [useText().prescription, useUiText(), useFormat(), useMe()];
  const { id } = child;
  const query = useQuery({ ...api.query('GET /api/children/{id}/prescription', { id }), staleTime: 0 });
  const [failure, setFailure] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);

  const { url, uploadedAt } = query.data ?? { url: child.prescriptionUrl };
  const mayChange = me.managesPeople || child.hasAuthority;
  const title = text.title(child.name);

  async function remove(): Promise<void> {
    await api.call('DELETE /api/children/{id}/prescription', { id });
    toast(text.deleted);
  }

  const footer = mayChange && (
    <>
      {url && (
        <Button variant="dangerQuiet" icon={Trash2} onClick={() => setDeleting(true)}>
          {ui.delete}
        </Button>
      )}
      <UploadButton id={id} label={url ? text.replace : text.add} onFailure={setFailure} />
    </>
  );
  const hint = mayChange ? text.formats(prescriptionMegabytes) : text.askFamily;

  return (
    <Dialog
      title={title}
      subtitle={uploadedAt && text.addedOn(format.instant(uploadedAt, me.center.timeZone))}
      width={url ? 'wide' : 'narrow'}
      footer={footer}
      onClose={onClose}
    >
      {failure && <Notice tone="bad">{`${text.uploadFailed} ${failure}`}</Notice>}
      {query.isError && <Notice tone="bad">{text.loadFailed}</Notice>}
      <Loaded query={query}>
        {({ type }) =>
          url ? (
            <PrescriptionPreview key={url} url={url} type={type} title={title} />
          ) : (
            <EmptyState icon={FileText} title={text.none} text={hint} />
          )
        }
      </Loaded>
      {isDeleting && (
        <ConfirmDialog
          isDangerous
          title={text.confirmDelete}
          submitLabel={ui.delete}
          failure={text.deleteFailed}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          <p className="text-quiet">{text.deleteDetails}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

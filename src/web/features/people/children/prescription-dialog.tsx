import { inShownCenter } from '#web/lib/center.ts';
import { useQuery } from '@tanstack/react-query';
import { FileText, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { FileButton } from '#web/ui/file-button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api, type ChildDialogProps } from './api.ts';
import { useText } from './messages/index.ts';
import { PrescriptionPreview } from './prescription-preview.tsx';

export default function PrescriptionDialog({ child, onClose }: ChildDialogProps) {
  const text = useText().prescription;
  const ui = useUiText();
  const format = useFormat();
  const me = useMe();
  const { id } = child;
  const query = useQuery({ ...api.query('GET /api/children/{id}/prescription', { id }), staleTime: 0 });
  const [failure, setFailure] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);

  const { url, uploadedAt } = query.data ?? { url: child.prescriptionUrl };
  const mayChange = me.managesPeople || child.hasAuthority;
  const title = text.title(child.name);

  async function upload(form: FormData): Promise<void> {
    setFailure(undefined);
    await api.upload('POST /api/children/{id}/prescription', form, { id });
    toast(text.saved);
  }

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
      <FileButton
        variant="primary"
        field="prescription"
        megabytes={prescriptionMegabytes}
        send={upload}
        onFailure={setFailure}
      >
        {url ? text.replace : text.add}
      </FileButton>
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
            <PrescriptionPreview key={url} url={inShownCenter(url)} type={type} title={title} />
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

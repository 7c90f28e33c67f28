import type { ArchivedPerson, ErasurePreview } from '#contract/features/office/erasure/endpoints.ts';
import type { Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface ErasureDialogProps {
  person: ArchivedPerson;
  preview: ErasurePreview;
  onClose: () => void;
}

export function ErasureDialog({ person: { id, kind, name }, preview, onClose }: ErasureDialogProps) {
  const text = useText().erasure;
  const format = useFormat();
  const { refusal, balance } = preview;
  const [month] = preview.monthsToInvoice;

  if (refusal) {
    const toMonth = month && (
      <ButtonLink to={`/payment-history?month=${month}`} variant="primary">
        {text.openMonth(format.month(month))}
      </ButtonLink>
    );
    return (
      <Dialog title={text.blocked} width="narrow" footer={toMonth} onClose={onClose}>
        <p>{refusal}</p>
      </Dialog>
    );
  }

  async function erase(): Promise<void> {
    await api.call('POST /api/erasures/{id}', { id });
    toast(text.done);
  }
  const amount = format.money(Math.abs(balance) as Euros);
  return (
    <ConfirmDialog
      title={text.question(name)}
      submitLabel={text.confirm}
      isDangerous
      onConfirm={erase}
      onClose={onClose}
    >
      <dl className="flex flex-col gap-3">
        {(['removed', 'kept'] as const).map((fate) => (
          <div key={fate}>
            <dt className="font-semibold">{text[fate]}</dt>
            <dd className="text-[15px] text-quiet">{text[kind][fate]}</dd>
          </div>
        ))}
      </dl>
      {balance !== 0 && <Notice tone="warn">{balance > 0 ? text.owed(amount) : text.credit(amount)}</Notice>}
      {kind !== 'nanny' && <Notice>{text.certificate}</Notice>}
      <p className="font-semibold">{text.final}</p>
    </ConfirmDialog>
  );
}

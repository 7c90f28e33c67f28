import { useQuery } from '@tanstack/react-query';
import { cents, opposite, toEuros } from '#contract/money.ts';
import { ApiError } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { Line } from './lines.tsx';
import { useText } from './messages/index.ts';
import { useBalanceText, useSubtitle, type StatementDialogProps } from './statement-dialog.ts';

/** Shows what will be cancelled and issued, for whom, before anything gets a number. */
export function CorrectionDialog({ statement, onClose }: StatementDialogProps) {
  const text = useText().correction;
  const format = useFormat();
  const balanceText = useBalanceText();
  const { id } = statement;
  const preview = useQuery({ ...api.query('GET /api/payment-history/{id}/correction', { id }), gcTime: 0 });
  const form = useForm({
    initial: {},
    async submit() {
      const { documents } = await api.call('POST /api/payment-history/{id}/correction', { id });
      onClose();
      toast(text.done(format.list(documents.map(({ number }) => number))), { milliseconds: 6000 });
    },
  });
  const refusal = preview.error instanceof ApiError && preview.error.status === 409 && preview.error.message;
  const footer = preview.data?.length ? <SubmitButton form={form}>{text.confirm}</SubmitButton> : undefined;

  return (
    <Dialog title={text.open} subtitle={useSubtitle(statement)} footer={footer} onClose={onClose}>
      <Form form={form}>
        <p className="text-quiet">{text.hint}</p>
        {refusal ? (
          <Notice tone="warn">{refusal}</Notice>
        ) : (
          <Loaded query={preview}>
            {(payers) => (
              <>
                {payers.length !== 1 && (
                  <Notice>{payers.length === 0 ? text.upToDate : text.together}</Notice>
                )}
                {payers.map(({ recordId, name, cancels, total, balance }) => (
                  <section key={recordId} aria-label={name} className="rounded-xl border px-4 py-3">
                    <h3 className="font-bold">{name}</h3>
                    <ul className="divide-y">
                      {cancels && (
                        <Line label={text.creditNote(cancels.number)} amount={opposite(cancels.total)} />
                      )}
                      <Line
                        label={total === null ? text.noInvoice : text.invoice}
                        amount={total ?? toEuros(cents(0))}
                      />
                    </ul>
                    <p className="text-sm text-quiet">{balanceText(balance)}</p>
                  </section>
                ))}
              </>
            )}
          </Loaded>
        )}
      </Form>
    </Dialog>
  );
}

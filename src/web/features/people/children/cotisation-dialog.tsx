import { renewedUntil } from '#contract/features/money/cotisations/rules.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { MoneyField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api, type ChildDialogProps } from './api.ts';
import { useText } from './messages/index.ts';

export default function CotisationDialog({ child, onClose }: ChildDialogProps) {
  const text = useText().cotisation;
  const format = useFormat();
  const language = useLanguage();
  const { today } = useMe();
  const form = useForm({
    initial: { amount: amountText(child.cotisationAmount ?? 0, language) },
    async submit({ amount }) {
      await api.call('PUT /api/children/{id}', {
        id: child.id,
        payCotisation: true,
        amount: parseAmount(amount),
      });
      toast(text.done);
      return onClose;
    },
  });
  const until = renewedUntil('child', child.cotisationPaidUntil ?? null, today);
  return (
    <FormDialog
      form={form}
      width="narrow"
      title={text.title(child.name)}
      submitLabel={text.submit}
      onClose={onClose}
    >
      <MoneyField
        required
        data-autofocus
        label={text.amount}
        hint={text.covers(format.longDate(until))}
        {...form.field('amount')}
      />
    </FormDialog>
  );
}

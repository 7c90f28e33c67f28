import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { linesOf } from '#contract/features/money/billing/lines.ts';
import type { StatedFigure } from '#contract/features/money/billing/rules.ts';
import { limits } from '#contract/limits.ts';
import { CountsFor } from '#web/features/money/shared/counts-for.tsx';
import { parseAmount } from '#web/lib/amounts.ts';
import { RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { useSubtitle, type StatementDialogProps } from './statement-dialog.ts';

const kinds = ['discount', 'extra'] as const;

export function childrenOn(statement: Statement) {
  const names = new Map(linesOf(statement).map(({ childId, childName }) => [childId, childName]));
  return [...names].map(([value, label]) => ({ value, label }));
}

export function AdjustmentDialog({ statement, onClose }: StatementDialogProps) {
  const text = useText().adjustments;
  const children = childrenOn(statement);
  const form = useForm<{
    kind: (typeof kinds)[number];
    childId: string;
    amount: string;
    reason: string;
    excludedFrom: StatedFigure[];
  }>({
    initial: {
      kind: 'discount',
      childId: children[0]?.value ?? '',
      amount: '',
      reason: '',
      excludedFrom: [],
    },
    async submit({ kind, childId, amount, reason, excludedFrom }) {
      const signed = parseAmount(amount) * (kind === 'discount' ? -1 : 1);
      await api.call('POST /api/payment-history/{id}/adjustments', {
        id: statement.id,
        childId,
        reason,
        amount: signed,
        excludedFrom,
      });
      toast(text.added);
      return onClose;
    },
  });
  return (
    <FormDialog title={text.add} subtitle={useSubtitle(statement)} form={form} onClose={onClose}>
      <RadioChips
        label={text.kind}
        hideLabel
        options={kinds.map((value) => ({ value, label: text.kinds[value] }))}
        {...form.field('kind')}
      />
      <FieldRow>
        <MoneyField label={text.amount} required data-autofocus {...form.field('amount')} />
        <SelectField label={text.child} required options={children} {...form.field('childId')} />
      </FieldRow>
      <TextField
        label={text.reason}
        hint={text.reasonHint}
        required
        maxLength={limits.nameLength}
        {...form.field('reason')}
      />
      <CountsFor {...form.field('excludedFrom')} />
    </FormDialog>
  );
}

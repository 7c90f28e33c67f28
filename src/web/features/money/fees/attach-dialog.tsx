import { useQuery } from '@tanstack/react-query';
import { monthOf } from '#contract/days.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Checkbox, CheckChips, optionsOf, RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api, type FeeDialogProps } from './api.ts';
import { useText } from './messages/index.ts';
import { MonthField } from '#web/features/money/shared/month-field.tsx';

const targets = ['children', 'contracts'] as const;

export function AttachDialog({ fee, onClose }: FeeDialogProps) {
  const text = useText();
  const format = useFormat();
  const { today } = useMe();
  const { data: children = [] } = useQuery(api.query('GET /api/children'));
  const { data: contracts = [] } = useQuery(api.query('GET /api/contracts', { period: 'current' }));
  const form = useForm({
    initial: {
      target: 'children' as (typeof targets)[number],
      ids: [] as string[],
      from: String(monthOf(today)),
      until: '',
    },
    check: ({ ids }) => ({ ids: ids.length === 0 && text.chooseOne }),
    async submit({ target, ids, ...period }) {
      await api.call('POST /api/fees/{id}/links', {
        id: fee.id,
        ...period,
        [target === 'children' ? 'childIds' : 'contractIds']: ids,
      });
      toast(text.saved);
      return onClose;
    },
  });
  const { target, ids, from } = form.values;
  const isAttached = (childId: string, contractId: string | null) =>
    fee.links.some(
      (link) =>
        link.child.id === childId &&
        (!contractId || !link.contractId || link.contractId === contractId) &&
        link.from <= from &&
        from <= (link.until ?? from),
    );
  const options =
    target === 'children'
      ? optionsOf(children.filter(({ id }) => !isAttached(id, null)))
      : contracts
          .filter(({ id, child, endReason }) => endReason !== 'amended' && !isAttached(child.id, id))
          .map(({ id, child, billing, firstDay }) => ({
            value: id,
            label: [child.name, billing?.parent?.name, format.date(firstDay)].filter(Boolean).join(' · '),
          }));
  const onPsu = contracts.filter(
    ({ id, child, billing }) =>
      fee.kind === 'per_meal' && billing?.tariff === 'psu' && (ids.includes(id) || ids.includes(child.id)),
  );

  return (
    <FormDialog
      form={form}
      width="wide"
      title={text.attach}
      subtitle={fee.name}
      submitLabel={text.attach}
      onClose={onClose}
    >
      <FieldRow>
        <MonthField label={fee.kind === 'once' ? text.month : text.from} {...form.field('from')} />
        {fee.kind !== 'once' && (
          <MonthField label={text.until} placeholder={text.noEnd} {...form.field('until')} />
        )}
      </FieldRow>
      <RadioChips
        label={text.to}
        hint={text.targetHints[target]}
        options={targets.map((value) => ({ value, label: text.targets[value] }))}
        value={target}
        onChange={(next) => form.set({ target: next, ids: [] })}
      />
      {onPsu.length > 0 && (
        <Notice tone="warn">
          {text.mealsOnPsu(format.list([...new Set(onPsu.map(({ child }) => child.name))]))}
        </Notice>
      )}
      <Checkbox
        label={text.everyone}
        value={ids.length > 0 && ids.length === options.length}
        onChange={(isAll) => form.set({ ids: isAll ? options.map(({ value }) => value) : [] })}
      />
      <CheckChips label={text.targets[target]} hideLabel options={options} {...form.field('ids')} />
    </FormDialog>
  );
}

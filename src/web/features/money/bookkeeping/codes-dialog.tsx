import { useState } from 'react';
import type { AccountCodes } from '#contract/features/money/bookkeeping/endpoints.ts';
import { accountNames } from '#contract/features/money/bookkeeping/rules.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

export function CodesDialog({ codes, families, onClose }: AccountCodes & { onClose: () => void }) {
  const text = useText().journals;
  const [initial] = useState<Record<string, string>>({
    ...codes,
    ...Object.fromEntries(families.map(({ parentId, code }) => [parentId, code])),
  });
  const form = useForm({
    initial,
    async submit(values) {
      const changes = Object.entries(values).flatMap(([account, code]) =>
        code === initial[account] ? [] : { account, code },
      );
      await api.call('PUT /api/journals/codes', { changes });
      toast(text.saved);
      return onClose;
    },
  });
  const fieldOf = (account: string, label: string) => (
    <TextField
      key={account}
      label={label}
      required
      pattern="\d[A-Za-z\d]{1,16}"
      data-invalid={text.badCode}
      autoComplete="off"
      {...form.field(account)}
    />
  );
  return (
    <FormDialog form={form} title={text.codes} onClose={onClose}>
      <div className="grid grid-cols-2 gap-3">
        {accountNames.map((name) => fieldOf(name, text.accounts[name]))}
      </div>
      <FieldGroup title={text.families}>
        <div className="grid grid-cols-2 items-end gap-3">
          {families.map(({ parentId, name }) => fieldOf(parentId, name))}
        </div>
      </FieldGroup>
    </FormDialog>
  );
}

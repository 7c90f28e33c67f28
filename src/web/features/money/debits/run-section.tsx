import { List, Send } from 'lucide-react';
import { useState } from 'react';
import type { DebitRun } from '#contract/features/money/debits/endpoints.ts';
import { returnReasons, returnWords, type ReturnReason } from '#contract/features/money/debits/rules.ts';
import { payerColumn, useMoneyColumn } from '#web/features/money/shared/columns.tsx';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { DataTable } from '#web/ui/data-table.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

type Debit = DebitRun['debits'][number];
const tones = { prepared: 'warn', sent: 'info', collected: 'good', cancelled: 'neutral' } as const;

function ReturnDialog({ debit, onClose }: { debit: Debit; onClose: () => void }) {
  const text = useText().run;
  const words = useMoneyText();
  const language = useLanguage();
  const { today } = useMe();
  const form = useForm({
    initial: { reason: 'AM04' as ReturnReason, date: String(today) },
    async submit(values) {
      await api.call('POST /api/debits/{id}/return', { id: debit.id, ...values });
      toast(text.returned);
      return onClose;
    },
  });
  return (
    <FormDialog
      form={form}
      isDangerous
      title={text.returnOf(debit.name)}
      subtitle={text.returnHint}
      onClose={onClose}
    >
      <SelectField
        label={text.reason}
        options={returnReasons.map((value) => ({
          value,
          label: `${value} · ${returnWords[value][language]}`,
        }))}
        {...form.field('reason')}
      />
      <TextField label={words.date} type="date" required {...form.field('date')} />
    </FormDialog>
  );
}

export function RunSection({ run }: { run: DebitRun }) {
  const { run: text, next } = useText();
  const words = useMoneyText();
  const ui = useUiText();
  const format = useFormat();
  const moneyColumn = useMoneyColumn();
  const language = useLanguage();
  const { today } = useMe();
  const [opened, open] = useState<'send' | 'cancel' | Debit>();
  const [showsDebits, showDebits] = useState(false);
  const close = () => open(undefined);
  const { id, state, collectOn, count, total, debits } = run;
  const title = text.title(format.longDate(collectOn));
  const outdated = debits.filter(({ isOutdated }) => isOutdated).map(({ name }) => name);
  const isPrepared = state === 'prepared';
  return (
    <Section
      title={title}
      hint={text.summary(count, format.money(total))}
      actions={<Badge tone={tones[state]}>{text.states[state]}</Badge>}
    >
      {outdated.length > 0 && <Notice tone="warn">{text.outdated(format.list(outdated))}</Notice>}
      {isPrepared && collectOn <= today && <Notice tone="warn">{text.late}</Notice>}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {state !== 'cancelled' && (
          <DownloadButton
            variant={isPrepared ? 'primary' : 'quiet'}
            download={() => api.download('GET /api/direct-debits/{id}/xml', { id })}
          >
            {text.download}
          </DownloadButton>
        )}
        {isPrepared && (
          <Button icon={Send} onClick={() => open('send')}>
            {text.send}
          </Button>
        )}
        <Button
          variant="quiet"
          icon={List}
          aria-expanded={showsDebits}
          onClick={() => showDebits(!showsDebits)}
        >
          {text.details}
        </Button>
        {isPrepared && (
          <Button variant="dangerQuiet" onClick={() => open('cancel')}>
            {text.cancel}
          </Button>
        )}
      </div>
      {showsDebits && (
        <DataTable
          label={title}
          rows={debits}
          columns={[
            payerColumn(words.family),
            moneyColumn('amount', words.amount),
            { key: 'invoices', label: next.invoices, value: ({ invoices }) => invoices.join(', ') },
            {
              key: 'return',
              label: text.return,
              value: ({ returnReason }) => returnReason && returnWords[returnReason][language],
            },
          ]}
          rowActions={(debit) =>
            (state === 'sent' || state === 'collected') &&
            !debit.returnedOn && (
              <Button variant="quiet" aria-label={text.returnOf(debit.name)} onClick={() => open(debit)}>
                {text.return}
              </Button>
            )
          }
        />
      )}
      {opened === 'send' && (
        <ConfirmDialog
          title={title}
          submitLabel={text.send}
          onConfirm={() => api.call('POST /api/direct-debits/{id}/sent', { id }).then(() => toast(text.sent))}
          onClose={close}
        >
          <p>{text.sendHint}</p>
        </ConfirmDialog>
      )}
      {opened === 'cancel' && (
        <ConfirmDialog
          isDangerous
          title={title}
          submitLabel={text.cancel}
          cancelLabel={ui.close}
          onConfirm={() =>
            api.call('DELETE /api/direct-debits/{id}', { id }).then(() => toast(text.cancelled))
          }
          onClose={close}
        >
          <p>{text.cancelHint}</p>
        </ConfirmDialog>
      )}
      {typeof opened === 'object' && <ReturnDialog debit={opened} onClose={close} />}
    </Section>
  );
}

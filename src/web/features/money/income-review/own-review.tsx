import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from './messages/index.ts';
import { useFormat } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { parseAmount } from '#web/lib/amounts.ts';
import { maxChildren } from '#contract/features/money/psu/rules.ts';
import { incomeYearOf } from '#contract/features/money/income-review/rules.ts';
import { api } from './api.ts';
import { Section } from '#web/ui/page.tsx';
import type { ReviewRow } from '#contract/features/money/income-review/endpoints.ts';
import { Notice } from '#web/ui/notice.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Field } from '#web/ui/field.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';

function SubmissionForm({ year, row }: { year: number; row: ReviewRow }) {
  const text = useText();
  const ui = useUiText();
  const { children = 1, disabledChildren = 0 } = row.submission ?? row.before ?? {};
  const form = useForm({
    initial: {
      yearlyResources: '',
      children: String(children),
      disabledChildren: String(disabledChildren),
      file: undefined as File | undefined,
    },
    check: ({ file }) => ({
      file: file && file.size > prescriptionMegabytes * 2 ** 20 && ui.tooLarge(prescriptionMegabytes),
    }),
    async submit({ file, ...values }) {
      const content = new FormData();
      if (file) content.set('file', file);
      await api.upload('POST /api/income-reviews/{year}/submission', content, {
        year,
        yearlyResources: parseAmount(values.yearlyResources),
        children: Number(values.children),
        disabledChildren: Number(values.disabledChildren),
      });
      toast(text.own.sent);
    },
  });
  const count = { type: 'number', inputMode: 'numeric', max: maxChildren, required: true } as const;
  return (
    <Section title={text.own.title} hint={text.own.hint(incomeYearOf(year))}>
      <Form
        form={form}
        actions={
          <SubmitButton form={form} className="sm:self-start">
            {text.send}
          </SubmitButton>
        }
      >
        <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
          <MoneyField
            label={text.resources}
            required
            className="max-sm:col-span-2"
            {...form.field('yearlyResources')}
          />
          <TextField label={text.children} min={1} {...count} {...form.field('children')} />
          <TextField label={text.disabledChildren} min={0} {...count} {...form.field('disabledChildren')} />
        </div>
        <Field
          label={text.own.file}
          hint={text.own.fileHint(prescriptionMegabytes)}
          error={form.errors.file || undefined}
        >
          {(attributes) => (
            <input
              {...attributes}
              type="file"
              name="file"
              required
              accept="image/*,application/pdf"
              className="w-full min-w-0 text-sm file:mr-3 file:min-h-11 file:rounded-xl file:bg-sky file:px-4 file:font-semibold file:text-brand"
              onChange={({ target }) => form.set({ file: target.files?.[0] })}
            />
          )}
        </Field>
      </Form>
    </Section>
  );
}

export function OwnReview({ year, row }: { year: number; row: ReviewRow }) {
  const text = useText();
  const format = useFormat();
  const { parent, after, submission } = row;
  const letter = (
    <DownloadButton
      download={() =>
        api.download('GET /api/income-reviews/{year}/letters/{parentId}', { year, parentId: parent.id })
      }
    >
      {text.letter}
    </DownloadButton>
  );
  const isOpen = !after || after.yearlyResources === null;
  return (
    <>
      {after && (
        <Notice tone="good" action={row.isTold && letter}>
          {text.own.set(format.money(after.hourlyRate), format.longDate(after.from))}
        </Notice>
      )}
      {isOpen && submission?.status === 'received' && submission.yearlyResources !== null && (
        <Notice>{text.own.waiting(format.money(submission.yearlyResources))}</Notice>
      )}
      {isOpen && submission?.status === 'refused' && (
        <Notice tone="warn">
          {text.own.refused} {submission.remark}
        </Notice>
      )}
      {isOpen && <SubmissionForm key={submission?.id} year={year} row={row} />}
    </>
  );
}

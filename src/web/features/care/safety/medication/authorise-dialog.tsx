import { addDays } from '#contract/days.ts';
import { maxHoursBetween } from '#contract/features/care/safety/limits.ts';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { limits } from '#contract/limits.ts';
import { ConsentField } from '#web/features/people/shared/signature/fields.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { FileButton } from '#web/ui/file-button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api, signersOf, type SheetDialogProps } from '../api.ts';
import { useText } from '../messages/index.ts';
import { addPrescription, usePrescriptions } from './prescriptions.ts';

export function AuthoriseDialog({ sheet, onClose }: SheetDialogProps) {
  const { authorise: text, ownPrescription } = useText();
  const me = useMe();
  const format = useFormat();
  const prescriptions = usePrescriptions(sheet.childId);
  const form = useForm({
    initial: {
      medicine: '',
      dose: '',
      instructions: '',
      hoursBetween: '',
      from: String(me.today),
      until: String(addDays(me.today, 6)),
      parentId: (sheet.can.sign && me.parentId) || '',
      documentId: '',
      agrees: false,
    },
    check: ({ agrees }) => ({ agrees: !agrees && text.mustAgree }),
    async submit({ hoursBetween, agrees: _, ...terms }) {
      const gap = hoursBetween ? Number(hoursBetween) : null;
      await api.call('POST /api/children/{id}/treatments', {
        id: sheet.childId,
        hoursBetween: gap,
        ...terms,
      });
      toast(text.done);
      return onClose;
    },
  });
  const isOwn = form.values.parentId === me.parentId;
  const short = { required: true, maxLength: limits.nameLength, autoComplete: 'off' };

  return (
    <FormDialog
      form={form}
      title={sheet.can.sign ? text.open : text.openPaper}
      subtitle={sheet.name}
      submitLabel={isOwn ? text.submit : undefined}
      onClose={onClose}
    >
      <TextField label={text.medicine} data-autofocus {...short} {...form.field('medicine')} />
      <FieldRow>
        <TextField label={text.dose} placeholder={text.doseExample} {...short} {...form.field('dose')} />
        <TextField
          label={text.hoursBetween}
          optional
          type="number"
          min={1}
          max={maxHoursBetween}
          {...form.field('hoursBetween')}
        />
      </FieldRow>
      <TextArea
        label={text.instructions}
        optional
        rows={2}
        maxLength={limits.commentLength}
        {...form.field('instructions')}
      />
      {prescriptions.length > 0 && (
        <SelectField
          label={ownPrescription.label}
          required={!sheet.hasPrescription}
          placeholder={sheet.hasPrescription ? ownPrescription.current : ''}
          options={prescriptions.map(({ id, label, addedOn }, rank) => ({
            value: id,
            label: `${rank + 1}. ${label} · ${format.date(addedOn)}`,
          }))}
          {...form.field('documentId')}
        />
      )}
      <FileButton
        variant="quiet"
        className="-ml-4 self-start"
        megabytes={prescriptionMegabytes}
        send={async (file) => form.set({ documentId: (await addPrescription(sheet.childId, file)).id })}
      >
        {ownPrescription.add}
      </FileButton>
      <div className="grid gap-3 min-[360px]:grid-cols-2">
        <TextField label={text.from} type="date" required {...form.field('from')} />
        <TextField label={text.until} type="date" required {...form.field('until')} />
      </div>
      {sheet.can.recordPaper && (
        <SelectField
          label={text.signer}
          required
          placeholder={text.chooseSigner}
          options={optionsOf(signersOf(sheet))}
          {...form.field('parentId')}
        />
      )}
      <ConsentField
        label={isOwn ? text.statement(me.name, sheet.name) : text.paperStatement}
        {...form.field('agrees')}
      />
    </FormDialog>
  );
}

import { spacedSiret } from '#contract/features/identity/centers/rules.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { AddressFields, addressValues } from '#web/features/identity/shared/address-fields.tsx';
import { Checkbox, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { EditableSection } from '../editable-section.tsx';
import { addressLine, Facts } from '../facts.tsx';
import { useText } from '../messages/index.ts';
import { readSettings, saveSettings, type SettingsDialogProps } from './save.ts';

const zoneName = (zone: string) => zone.replaceAll('_', ' ').replaceAll('/', ' / ');

function IdentityDialog({ settings, onClose }: SettingsDialogProps) {
  const { identity: text, fields, saved } = useText();
  const zones = [...new Set([settings.timeZone, ...Intl.supportedValuesOf('timeZone')])].toSorted();
  const form = useEditForm({
    record: settings,
    read: readSettings,
    valuesOf: (current) => ({
      name: current.name,
      siret: spacedSiret(current.siret ?? ''),
      hasNoSiret: current.hasNoSiret,
      email: current.email ?? '',
      phone: current.phone ?? '',
      timeZone: current.timeZone,
      ...addressValues(current),
    }),
    submit: (_values, edit) =>
      saveSettings(
        edit.changes((values) => values),
        saved,
      ).then(() => onClose),
  });
  return (
    <FormDialog title={text.title} form={form} onClose={onClose}>
      <TextField label={text.name} required {...form.field('name')} />
      <TextField label={text.siret} hint={text.siretHint} inputMode="numeric" {...form.field('siret')} />
      {form.values.siret.trim() === '' && <Checkbox label={text.noSiret} {...form.field('hasNoSiret')} />}
      <AddressFields form={form} context="settings" />
      <FieldRow>
        <TextField label={fields.email} type="email" optional {...form.field('email')} />
        <TextField label={fields.phone} type="tel" optional {...form.field('phone')} />
      </FieldRow>
      <SelectField
        label={text.timeZone}
        hint={text.timeZoneHint}
        options={zones.map((value) => ({ value, label: zoneName(value) }))}
        {...form.field('timeZone')}
      />
    </FormDialog>
  );
}

export function Identity({ settings }: { settings: CenterSettings }) {
  const { identity: text, fields } = useText();
  const noSiret = settings.hasNoSiret ? text.noSiret : null;
  const isComplete = (settings.siret || settings.hasNoSiret) && settings.address;
  return (
    <EditableSection
      title={text.title}
      hint={text.hint}
      editLabel={text.edit}
      renderDialog={(close) => <IdentityDialog settings={settings} onClose={close} />}
    >
      <Facts
        facts={[
          [text.name, settings.name],
          [text.siret, settings.siret ? spacedSiret(settings.siret) : noSiret],
          [fields.address, addressLine(settings)],
          [text.timeZone, zoneName(settings.timeZone)],
          [fields.email, settings.email],
          [fields.phone, settings.phone],
        ]}
      />
      {!isComplete && <Notice tone="warn">{text.incomplete}</Notice>}
    </EditableSection>
  );
}

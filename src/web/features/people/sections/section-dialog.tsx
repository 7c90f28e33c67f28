import { useState } from 'react';
import type { Section } from '#contract/features/people/sections/endpoints.ts';
import { maxSectionMonths, sectionColors } from '#contract/features/people/sections/rules.ts';
import type { Named } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { Button } from '#web/ui/button.tsx';
import { CheckChips, optionsOf, RadioChips } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface SectionDialogProps {
  section?: Section;
  /** The colour that a new one starts with. */
  color: Section['color'];
  team: Named[];
  onClose: () => void;
}

const numberOrNull = (typed: string) => (typed === '' ? null : Number(typed));

export function SectionDialog({ section, color, team, onClose }: SectionDialogProps) {
  const texts = useText();
  const text = texts.form;
  const ui = useUiText();
  const [isRemoving, setRemoving] = useState(false);
  const form = useEditForm({
    record: section,
    read: ({ id }) => api.call('GET /api/sections/{id}', { id }),
    valuesOf: (saved) => ({
      name: saved?.name ?? '',
      color: saved?.color ?? color,
      places: String(saved?.places ?? ''),
      minMonths: String(saved?.minMonths ?? ''),
      maxMonths: String(saved?.maxMonths ?? ''),
      nannyIds: saved?.nannyIds ?? [],
    }),
    async submit(values, edit) {
      const payloadOf = ({ places, minMonths, maxMonths, ...rest }: typeof values) => ({
        ...rest,
        places: Number(places),
        minMonths: numberOrNull(minMonths),
        maxMonths: numberOrNull(maxMonths),
      });
      await (edit
        ? api.call('PUT /api/sections/{id}', { id: edit.record.id, ...edit.changes(payloadOf) })
        : api.call('POST /api/sections', payloadOf(values)));
      toast(text.saved);
      return onClose;
    },
  });

  async function remove(id: string) {
    await api.call('DELETE /api/sections/{id}', { id });
    toast(text.removed);
    return onClose;
  }

  const months = { type: 'number', min: 0, max: maxSectionMonths, optional: true };
  return (
    <>
      <FormDialog
        form={form}
        title={section ? texts.edit(section.name) : texts.add}
        submitLabel={section ? ui.save : ui.add}
        extraAction={
          section && (
            <Button variant="dangerQuiet" onClick={() => setRemoving(true)}>
              {ui.delete}
            </Button>
          )
        }
        onClose={onClose}
      >
        <FieldRow>
          <TextField
            label={text.name}
            required
            data-autofocus
            autoComplete="off"
            maxLength={limits.nameLength}
            {...form.field('name')}
          />
          <TextField
            label={text.places}
            type="number"
            min={1}
            max={1000}
            required
            {...form.field('places')}
          />
        </FieldRow>
        <FieldRow>
          <TextField label={text.minMonths} {...months} {...form.field('minMonths')} />
          <TextField label={text.maxMonths} hint={text.agesHint} {...months} {...form.field('maxMonths')} />
        </FieldRow>
        <RadioChips
          label={text.color}
          options={sectionColors.map((value) => ({ value, label: text.colors[value] }))}
          {...form.field('color')}
        />
        {team.length > 0 && (
          <CheckChips
            label={texts.team}
            hint={text.teamHint}
            options={optionsOf(team)}
            {...form.field('nannyIds')}
          />
        )}
      </FormDialog>
      {section && isRemoving && (
        <ConfirmDialog
          isDangerous
          title={text.removeTitle(section.name)}
          submitLabel={ui.delete}
          onConfirm={() => remove(section.id)}
          onClose={() => setRemoving(false)}
        >
          <p>{text.removeText}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

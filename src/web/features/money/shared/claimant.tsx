import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMoneyText } from './messages/index.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { schemes } from '#contract/features/money/filoue/rules.ts';
import { client } from '#web/lib/api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import { Pencil } from 'lucide-react';
import type { Named } from '#contract/fields.ts';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Checkbox, SelectField } from '#web/ui/choice-fields.tsx';
import type * as filoue from '#contract/features/money/filoue/endpoints.ts';

const api = client<typeof filoue>();

function ClaimantDialog({
  payer,
  claimant,
  onClose,
}: {
  payer: Named;
  claimant: filoue.Claimant;
  onClose: () => void;
}) {
  const text = useMoneyText().claimant;
  const { id } = payer;
  const form = useEditForm({
    record: claimant,
    read: () => api.call('GET /api/parent/{id}/caf', { id }),
    valuesOf: ({ cafNumber, scheme, objectsToSurvey }) => ({
      cafNumber: cafNumber ?? '',
      scheme: scheme ?? ('' as const),
      objectsToSurvey,
    }),
    async submit(_values, edit) {
      const changes = edit.changes((values) => ({
        ...values,
        cafNumber: values.cafNumber || null,
        scheme: values.scheme || null,
      }));
      await api.call('PUT /api/parent/{id}/caf', { id, ...changes });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.title} subtitle={payer.name} onClose={onClose}>
      <FieldRow>
        <TextField
          label={text.cafNumber}
          optional
          maxLength={30}
          autoComplete="off"
          {...form.field('cafNumber')}
        />
        <SelectField
          label={text.scheme}
          placeholder={text.unknown}
          options={schemes.map((value) => ({ value, label: text[value] }))}
          {...form.field('scheme')}
        />
      </FieldRow>
      <Checkbox label={text.objects} hint={text.objectsHint} {...form.field('objectsToSurvey')} />
    </FormDialog>
  );
}

export function ClaimantSection({ payer }: { payer: Named }) {
  const text = useMoneyText().claimant;
  const query = useQuery(api.query('GET /api/parent/{id}/caf', { id: payer.id }));
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <IconButton icon={Pencil} label={text.edit} disabled={!query.data} onClick={() => setEditing(true)} />
  );
  return (
    <Section title={text.title} actions={edit}>
      <Loaded query={query} skeleton={<Skeleton className="h-6" />}>
        {(claimant) => (
          <>
            <p className="text-[15px]">
              {[
                claimant.cafNumber,
                claimant.scheme && text[claimant.scheme],
                claimant.objectsToSurvey && text.objects,
              ]
                .filter(Boolean)
                .join(' · ') || text.unknown}
            </p>
            {isEditing && (
              <ClaimantDialog payer={payer} claimant={claimant} onClose={() => setEditing(false)} />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

import { Ban, X } from 'lucide-react';
import { useState } from 'react';
import type { BarredPerson, SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { isCloseName, isSameName } from '#contract/names.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { Section } from '#web/ui/page.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api, type SheetDialogProps } from '../api.ts';
import { useText } from '../messages/index.ts';

function BarDialog({ sheet, onClose }: SheetDialogProps) {
  const text = useText().barred;
  const form = useForm({
    initial: { name: '', note: '', suspends: {} as Record<string, boolean> },
    async submit({ suspends: _, ...values }): Promise<() => void> {
      const suspendedIds = concerned.filter(({ isTicked }) => isTicked).map(({ id }) => id);
      await api.call('POST /api/children/{id}/barred', { id: sheet.childId, suspendedIds, ...values });
      toast(text.added);
      return onClose;
    },
  });
  const { name: typed, suspends } = form.values;
  const alike = sheet.guardians.filter(({ name, suspended }) => !suspended && isCloseName(name, typed));
  // "M. Lefèvre" may be the father or an uncle, so only the whole name ticks its box.
  const concerned = alike.map(({ id, name }) => ({
    id,
    name,
    isTicked: suspends[id] ?? isSameName(name, typed),
  }));
  return (
    <FormDialog
      form={form}
      isDangerous
      title={text.add}
      subtitle={sheet.name}
      submitLabel={text.submit}
      onClose={onClose}
    >
      <TextField
        label={text.name}
        hint={text.nameHint}
        required
        data-autofocus
        autoComplete="off"
        maxLength={limits.nameLength}
        {...form.field('name')}
      />
      {concerned.map(({ id, name, isTicked }) => (
        <Checkbox
          key={id}
          label={text.suspend(name)}
          hint={text.suspendHint}
          value={isTicked}
          onChange={(value) => form.set({ suspends: { ...suspends, [id]: value } })}
        />
      ))}
      <TextArea
        label={text.note}
        hint={text.noteHint}
        optional
        maxLength={limits.commentLength}
        {...form.field('note')}
      />
    </FormDialog>
  );
}

/** Where an admin keeps the list. Everyone who may see it reads it in the alerts. */
export function BarredSection({ sheet }: { sheet: SafetySheet }) {
  const text = useText().barred;
  const [opened, open] = useState<BarredPerson | 'new'>();
  const close = () => open(undefined);

  async function lift(personId: string): Promise<void> {
    await api.call('DELETE /api/children/{id}/barred/{personId}', { id: sheet.childId, personId });
    toast(text.lifted);
  }

  return (
    <Section title={text.section} hint={text.hint}>
      {sheet.barred?.length ? (
        <ul className="divide-y">
          {sheet.barred.map((person) => (
            <li key={person.id} className="flex items-center justify-between gap-2">
              <span className="min-w-0 font-bold">{person.name}</span>
              <IconButton icon={X} label={text.lift(person.name)} onClick={() => open(person)} />
            </li>
          ))}
        </ul>
      ) : (
        <p className="text-quiet">{text.none}</p>
      )}
      <Button icon={Ban} className="sm:self-start" onClick={() => open('new')}>
        {text.add}
      </Button>
      {opened === 'new' && <BarDialog sheet={sheet} onClose={close} />}
      {typeof opened === 'object' && (
        <ConfirmDialog
          title={text.lift(opened.name)}
          submitLabel={text.liftSubmit}
          onConfirm={() => lift(opened.id)}
          onClose={close}
        >
          <p className="text-quiet">{text.liftDetails}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}

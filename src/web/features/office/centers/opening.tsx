import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { useForm } from '#web/ui/use-form.ts';
import { api, switchTo } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import { Plus } from 'lucide-react';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { Button } from '#web/ui/button.tsx';

function OpeningDialog({ onClose }: { onClose: () => void }) {
  const text = useText().opening;
  const form = useForm({
    refreshes: false,
    initial: { name: '', copiesSettings: true, copiesFees: true },
    async submit(values) {
      const { id } = await api.call('POST /api/centers', values);
      await switchTo(id);
    },
  });

  return (
    <FormDialog
      title={text.title}
      subtitle={text.hint}
      width="narrow"
      submitLabel={text.submit}
      form={form}
      onClose={onClose}
    >
      <TextField label={text.name} autoComplete="off" data-autofocus required {...form.field('name')} />
      <Checkbox label={text.settings} hint={text.settingsHint} {...form.field('copiesSettings')} />
      <Checkbox label={text.fees} {...form.field('copiesFees')} />
    </FormDialog>
  );
}

export function OpeningButton() {
  const text = useText().opening;
  const { center } = useMe();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button icon={Plus} className="sm:self-start" disabled={center.isDemo} onClick={() => setOpen(true)}>
        {text.title}
      </Button>
      {isOpen && <OpeningDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function OtherCentersSection() {
  const text = useText();
  return (
    <Section title={text.title} hint={text.opening.hint}>
      <OpeningButton />
    </Section>
  );
}

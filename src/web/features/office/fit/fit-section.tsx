import { useQuery } from '@tanstack/react-query';
import { Pencil, ScrollText } from 'lucide-react';
import { useState } from 'react';
import { maxClausesLength } from '#contract/features/identity/centers/rules.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { TextArea } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import FitDialog from './fit-dialog.tsx';
import { useText } from './messages/index.ts';

function ClausesDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const text = useText();
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: ({ contractClauses }) => ({ contractClauses: contractClauses ?? '' }),
    async submit(_values, edit) {
      await api.call(
        'PUT /api/centers/settings',
        edit.changes((values) => values),
      );
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} width="wide" title={text.clauses} onClose={onClose}>
      <TextArea
        label={text.clauses}
        hideLabel
        hint={text.clausesHint}
        rows={14}
        maxLength={maxClausesLength}
        {...form.field('contractClauses')}
      />
    </FormDialog>
  );
}

const dialogs = { fit: FitDialog, clauses: ClausesDialog };

export function FitSection() {
  const text = useText();
  const ui = useUiText();
  const query = useQuery(api.query('GET /api/centers/settings'));
  const [opened, open] = useState<keyof typeof dialogs>();
  const Opened = opened && dialogs[opened];
  const edit = (
    <Button icon={Pencil} aria-label={text.edit} disabled={!query.data} onClick={() => open('fit')}>
      {ui.edit}
    </Button>
  );
  return (
    <Section title={text.title} hint={text.hint} actions={edit}>
      <Loaded query={query} skeleton={<Skeleton className="h-7" />}>
        {(settings) => (
          <>
            <div className="flex flex-wrap gap-1.5 empty:hidden">
              {settings.billsBy && <Badge tone="info">{text.ways[settings.billsBy]}</Badge>}
              {settings.modules.map((name) => (
                <Badge key={name}>{text.modules[name]}</Badge>
              ))}
            </div>
            <Button
              variant="quiet"
              icon={ScrollText}
              className="-ml-4 self-start"
              onClick={() => open('clauses')}
            >
              {text.clauses}
            </Button>
            {Opened && <Opened settings={settings} onClose={() => open(undefined)} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}

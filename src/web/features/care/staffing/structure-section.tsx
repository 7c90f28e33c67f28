import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { isCreche, peakOf, type Structure } from '#contract/features/care/staffing/rules.ts';
import { ratioRules } from '#contract/features/identity/centers/rules.ts';
import { KindField, PlacesField } from '#web/features/identity/shared/structure/fields.tsx';
import { useStructureText } from '#web/features/identity/shared/structure/messages/index.ts';
import { StartField, DatedTerms } from '#web/features/planning/shared/dated-terms.tsx';
import { Button } from '#web/ui/button.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { useRuleText } from './ratio.tsx';

function StructureDialog({ structure, onClose }: { structure: Structure; onClose: () => void }) {
  const text = useText().structure;
  const ruleText = useRuleText();
  const form = useEditForm({
    record: structure,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: ({ kind, ratioRule, places }) => ({
      kind,
      ratioRule,
      places: String(places ?? ''),
      placesFrom: '',
    }),
    async submit({ placesFrom }, edit) {
      const changes = edit.changes(({ places, placesFrom: _from, ...choices }) => ({
        ...choices,
        places: places ? Number(places) : null,
      }));
      await api.call('PUT /api/centers/settings', 'places' in changes ? { ...changes, placesFrom } : changes);
      toast(text.saved);
      return onClose;
    },
  });
  const hasChoice = isCreche(form.values.kind);
  return (
    <FormDialog title={text.title} subtitle={text.hint} form={form} onClose={onClose}>
      <KindField hint={hasChoice ? undefined : ruleText(form.values)} {...form.field('kind')} />
      <PlacesField {...form.field('places')} />
      {structure.places !== null && form.values.places !== form.initial.places && (
        <StartField {...form.field('placesFrom')} />
      )}
      {hasChoice && (
        <RadioChips
          label={text.rule}
          options={ratioRules.map((value) => ({ value, label: text.rules[value] }))}
          {...form.field('ratioRule')}
        />
      )}
    </FormDialog>
  );
}

function StructureFacts({ structure }: { structure: Structure }) {
  const { structure: text, ratio } = useText();
  const labels = useStructureText();
  const ruleText = useRuleText();
  const { kind, places } = structure;
  const peak = peakOf(structure);
  const facts = [
    [labels.kind, labels.kinds[kind]],
    [
      labels.places,
      [places ?? text.notGiven, peak !== null && peak !== places && ratio.upTo(peak)]
        .filter(Boolean)
        .join(' · '),
    ],
    [text.rule, ruleText(structure)],
  ];
  return (
    <>
      <dl className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
        {facts.map(([label, value]) => (
          <div key={label} className="min-w-0 last:col-span-full">
            <dt className="text-sm text-quiet">{label}</dt>
            <dd className="font-medium">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-quiet">{text.caveat}</p>
    </>
  );
}

export function StructureSection() {
  const text = useText().structure;
  const labels = useStructureText();
  const ui = useUiText();
  const query = useQuery(api.query('GET /api/centers/settings'));
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button icon={Pencil} aria-label={text.edit} disabled={!query.data} onClick={() => setEditing(true)}>
      {ui.edit}
    </Button>
  );
  return (
    <Section title={text.title} hint={text.hint} actions={edit}>
      <Loaded query={query} skeleton={<Skeleton className="h-32" />}>
        {(structure) => (
          <>
            <StructureFacts structure={structure} />
            <DatedTerms
              terms={structure.openingTerms.filter(({ setting }) => setting === 'places')}
              describe={({ places }) => `${labels.places} · ${places ?? text.notGiven}`}
            />
          </>
        )}
      </Loaded>
      {isEditing && query.data && (
        <StructureDialog structure={query.data} onClose={() => setEditing(false)} />
      )}
    </Section>
  );
}

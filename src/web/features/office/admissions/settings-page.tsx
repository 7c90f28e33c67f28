import { useUiText } from '#web/ui/messages/index.ts';
import { useState } from 'react';
import { useSavedChoice } from '#web/ui/use-saved-choice.ts';
import { useQuery } from '@tanstack/react-query';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { limits } from '#contract/limits.ts';
import { api } from './api.ts';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import { Pencil, Plus, X } from 'lucide-react';
import { Loaded } from '#web/ui/states.tsx';
import { LinkToCopy } from '#web/ui/link-to-copy.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { type Criterion, admissionLimits, criteria } from '#contract/features/office/admissions/rules.ts';
import { Checkbox, Switch } from '#web/ui/choice-fields.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { AdmissionsPage } from './admissions-page.tsx';
import type { AdmissionSettings } from '#contract/features/office/admissions/endpoints.ts';
import { useText } from './messages/index.ts';
const itemsOf = (text: string) =>
  text
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);

function valuesOf({ intro, questions, points, towns, bands, confirmMonths, offerDays }: AdmissionSettings) {
  return {
    intro: intro ?? '',
    questions,
    points: Object.fromEntries(criteria.map((name) => [name, String(points[name])])) as Record<
      Criterion,
      string
    >,
    towns: towns.join(', '),
    bands: bands.join(', '),
    confirmMonths: String(confirmMonths),
    offerDays: String(offerDays),
  };
}

function payloadOf({ points, towns, bands, confirmMonths, offerDays, ...rest }: ReturnType<typeof valuesOf>) {
  return {
    ...rest,
    points: Object.fromEntries(criteria.map((name) => [name, Number(points[name])])) as Record<
      Criterion,
      number
    >,
    towns: itemsOf(towns),
    bands: itemsOf(bands).map(Number),
    confirmMonths: Number(confirmMonths),
    offerDays: Number(offerDays),
  };
}

function RulesDialog({ settings, onClose }: { settings: AdmissionSettings; onClose: () => void }) {
  const all = useText();
  const text = all.settings;
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/admissions/settings'),
    valuesOf,
    check: ({ bands }) => ({
      bands: itemsOf(bands).some((band) => !/^[1-9]\d*$/.test(band)) && text.badBands,
    }),
    async submit(_values, edit) {
      await api.call('PUT /api/admissions/settings', edit.changes(payloadOf));
      toast(all.saved);
      return onClose;
    },
  });
  const { errors, set } = form;
  const { questions, points } = form.values;

  return (
    <FormDialog title={all.tabs.settings} width="wide" form={form} onClose={onClose}>
      <TextArea label={text.intro} optional maxLength={limits.commentLength} {...form.field('intro')} />
      {questions.map((question, index) => {
        const change = (changes: Partial<typeof question>) =>
          set({ questions: questions.with(index, { ...question, ...changes }) });
        const name = `questions.${index}.label`;
        return (
          <div key={name} className="flex flex-wrap items-end gap-x-3">
            <TextField
              label={text.question(index + 1)}
              name={name}
              error={errors[name] || undefined}
              required
              maxLength={limits.nameLength}
              className="grow basis-56"
              value={question.label}
              onChange={(label) => change({ label })}
            />
            <Checkbox
              label={text.isRequired}
              value={question.isRequired}
              onChange={(isRequired) => change({ isRequired })}
            />
            <IconButton
              icon={X}
              label={text.removeQuestion(index + 1)}
              onClick={() => set({ questions: questions.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      {questions.length < admissionLimits.questions && (
        <Button
          icon={Plus}
          className="self-start"
          onClick={() => set({ questions: [...questions, { label: '', isRequired: false }] })}
        >
          {text.addQuestion}
        </Button>
      )}
      <FieldGroup title={text.points} hint={text.pointsHint}>
        <div className="grid grid-cols-2 items-end gap-3 sm:grid-cols-3">
          {criteria.map((name) => (
            <TextField
              key={name}
              label={all.criteria[name]}
              name={`points.${name}`}
              error={errors[`points.${name}`] || undefined}
              type="number"
              min={0}
              max={1000}
              required
              value={points[name]}
              onChange={(count) => set({ points: { ...points, [name]: count } })}
            />
          ))}
        </div>
        <TextField label={text.towns} hint={text.townsHint} optional {...form.field('towns')} />
        <TextField label={text.bands} hint={text.bandsHint} optional {...form.field('bands')} />
      </FieldGroup>
      <FieldGroup title={text.delays}>
        <FieldRow>
          <TextField
            label={text.confirmMonths}
            type="number"
            min={1}
            max={12}
            required
            {...form.field('confirmMonths')}
          />
          <TextField
            label={text.offerDays}
            type="number"
            min={1}
            max={60}
            required
            {...form.field('offerDays')}
          />
        </FieldRow>
      </FieldGroup>
    </FormDialog>
  );
}

function Rules({ settings }: { settings: AdmissionSettings }) {
  const all = useText();
  const text = all.settings;
  const ui = useUiText();
  const [isEditing, setEditing] = useState(false);
  const [isOpen, setOpen] = useSavedChoice(
    settings.isOpen,
    (chosen) => api.call('PUT /api/admissions/settings', { isOpen: chosen }),
    all.saved,
  );
  const values = valuesOf(settings);
  const facts = [
    ...criteria.map((name) => [all.criteria[name], `+${values.points[name]}`]),
    ...(['bands', 'towns', 'confirmMonths', 'offerDays'] as const).map((name) => [text[name], values[name]]),
    ...settings.questions.map(({ label }, index) => [text.question(index + 1), label]),
  ];
  return (
    <div className="flex max-w-3xl flex-col gap-6">
      <Section title={text.form}>
        <Switch label={text.isOpen} value={isOpen ?? false} onChange={setOpen} />
        {settings.isOpen && (
          <LinkToCopy label={text.address} hint={text.addressHint} url={settings.formUrl} />
        )}
      </Section>
      <Section
        title={all.tabs.settings}
        hint={text.pointsHint}
        actions={
          <Button icon={Pencil} onClick={() => setEditing(true)}>
            {ui.edit}
          </Button>
        }
      >
        <dl className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
          {facts
            .filter(([, value]) => value)
            .map(([label, value]) => (
              <div key={label}>
                <dt className="text-sm text-quiet">{label}</dt>
                <dd className="font-medium wrap-anywhere">{value}</dd>
              </div>
            ))}
        </dl>
      </Section>
      {isEditing && <RulesDialog settings={settings} onClose={() => setEditing(false)} />}
    </div>
  );
}

const LoadedRules = () => (
  <Loaded query={useQuery(api.query('GET /api/admissions/settings'))}>
    {(settings) => <Rules settings={settings} />}
  </Loaded>
);

export default function SettingsPage() {
  return (
    <AdmissionsPage tab="settings">
      <LoadedRules />
    </AdmissionsPage>
  );
}

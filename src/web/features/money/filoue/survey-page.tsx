import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useFormat } from '#web/lib/language.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { centerIdentifiers } from '#contract/features/money/filoue/rules.ts';
import { api } from './api.ts';
import { YearStepper, useAddressYear } from '#web/ui/year-stepper.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { Pencil } from 'lucide-react';
import { Notice } from '#web/ui/notice.tsx';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { Badge } from '#web/ui/badge.tsx';

const identifiersOf = (settings: CenterSettings) => ({
  cafCode: settings.cafCode ?? '',
  afcNumber: settings.afcNumber ?? '',
  idequ: settings.idequ ?? '',
});

function IdentifiersDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const text = useText();
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf: identifiersOf,
    async submit(_values, edit) {
      const changes = edit.changes(({ cafCode, afcNumber, idequ }) => ({
        cafCode: cafCode || null,
        afcNumber: afcNumber || null,
        idequ: idequ || null,
      }));
      await api.call('PUT /api/centers/settings', changes);
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.identifiers} onClose={onClose}>
      {centerIdentifiers.map((name) => (
        <TextField key={name} label={text[name]} maxLength={30} {...form.field(name)} />
      ))}
    </FormDialog>
  );
}

function Identifiers() {
  const text = useText();
  const query = useQuery(api.query('GET /api/centers/settings'));
  const [isEditing, setEditing] = useState(false);
  return (
    <Section
      title={text.identifiers}
      actions={
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          {text.edit}
        </Button>
      }
    >
      <Loaded query={query} skeleton={<Skeleton className="h-12" />}>
        {(settings) => (
          <>
            <dl className="grid gap-3 sm:grid-cols-3">
              {centerIdentifiers.map((name) => (
                <div key={name}>
                  <dt className="text-sm text-quiet">{text[name]}</dt>
                  <dd className="font-semibold">
                    {settings[name] ?? <Badge tone="warn">{text.notGiven}</Badge>}
                  </dd>
                </div>
              ))}
            </dl>
            {isEditing && <IdentifiersDialog settings={settings} onClose={() => setEditing(false)} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function SurveyChecks({ year }: { year: number }) {
  const text = useText();
  const format = useFormat();
  return (
    <Section title={text.check}>
      <Loaded query={useQuery(api.query('GET /api/allowances/filoue/{year}', { year }))}>
        {({ rows, objections, incomplete, draftMonths }) => (
          <>
            <p className="font-semibold">
              {text.rows(rows)} {objections > 0 && text.objections(objections)}
            </p>
            {draftMonths.length > 0 && (
              <Notice tone="warn">{text.drafts(format.list(draftMonths.map(format.monthName)))}</Notice>
            )}
            {rows > 0 && incomplete.length === 0 && <Notice tone="good">{text.complete}</Notice>}
            <ul className="divide-y text-[15px] empty:hidden">
              {incomplete.map(({ child, parent, missing }) => (
                <li key={child.id} className="py-2">
                  <p className="font-semibold">
                    <PersonLink kind="child" {...child} />{' '}
                    {parent && (
                      <>
                        · <PersonLink kind="parent" {...parent} />
                      </>
                    )}
                  </p>
                  <p className="text-sm text-quiet">
                    {text.lacks(format.list(missing.map((gap) => text.gaps[gap])))}
                  </p>
                </li>
              ))}
            </ul>
            <DownloadButton
              variant="primary"
              className="sm:self-start"
              disabled={rows === 0}
              download={() => api.download('GET /api/allowances/filoue/{year}/csv', { year })}
            >
              {text.download}
            </DownloadButton>
          </>
        )}
      </Loaded>
    </Section>
  );
}

export default function SurveyPage() {
  const text = useText();
  const [year, setYear] = useAddressYear();
  return (
    <MoneyPage
      title={text.title}
      subtitle={text.subtitle}
      actions={<YearStepper year={year} onChange={setYear} />}
    >
      <Notice tone="warn">{text.unconfirmed}</Notice>
      <Identifiers />
      <SurveyChecks year={year} />
    </MoneyPage>
  );
}

import { useUiText } from '#web/ui/messages/index.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import type { Named } from '#contract/fields.ts';
import { CodeField, isCodeNeeded } from '#web/features/identity/shared/code/field.tsx';
import { ApiError } from '#web/lib/api.ts';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { setLanguage } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { CredentialFields } from '#web/ui/credential-fields.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { LanguageSwitch } from '#web/ui/language-switch.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { DeletionDialog } from './deletion-dialog.tsx';
import { useText } from './messages/index.ts';

function ExportForm() {
  const { byPassword: text, center, deletion } = useText();
  const ui = useUiText();
  const [exportedBy, setExportedBy] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);
  const [centers, setCenters] = useState<Named[]>();
  const form = useForm({
    initial: { email: '', password: '', code: '', centerId: '' },
    async submit({ centerId, ...credentials }) {
      setExportedBy(undefined);
      await api
        .download('POST /api/export/center', { ...credentials, centerId: centerId || undefined })
        .catch((error: unknown) => {
          if (isCodeNeeded(error)) setNeedsCode(true);
          if (error instanceof ApiError && error.answer.centers) setCenters(error.answer.centers);
          throw error;
        });
      setExportedBy(credentials.email);
    },
  });
  const submit = (
    <SubmitButton form={form} icon={Download}>
      {center.download}
    </SubmitButton>
  );

  return (
    <Page title={text.title} subtitle={text.subtitle}>
      <Form form={form} actions={submit}>
        <CredentialFields form={form} labels={text} /> {needsCode && <CodeField {...form.field('code')} />}
        {centers && (
          <SelectField
            label={text.center}
            placeholder={ui.choose}
            options={centers.map(({ id, name }) => ({ value: id, label: name }))}
            required
            {...form.field('centerId')}
          />
        )}
      </Form>
      {form.busy && <Notice>{text.working}</Notice>}
      {exportedBy && (
        <>
          <Notice tone="good">{text.done}</Notice>
          <Button variant="dangerQuiet" icon={Trash2} onClick={() => setDeleting(true)}>
            {deletion.open}
          </Button>
          {isDeleting && (
            <DeletionDialog
              email={exportedBy}
              centerId={form.values.centerId || undefined}
              needsCode={needsCode}
              onClose={() => setDeleting(false)}
            />
          )}
        </>
      )}
    </Page>
  );
}

/** For an admin who cannot sign in, and where a deleted centre's admin ends up. */
export default function ExportPage() {
  const { byPassword: text, deletion } = useText();
  const [search] = useSearchParams();
  return (
    <div className="flex min-h-dvh flex-col px-5 py-4 sm:px-8 sm:py-6">
      <header className="flex flex-wrap items-center justify-between gap-2">
        <span className="flex min-h-11 items-center gap-2.5 text-xl font-bold tracking-tight text-brand">
          <Logo />
          Frimousse
        </span>
        <LanguageSwitch onChoose={setLanguage} />
      </header>
      <main className="mx-auto flex w-full max-w-md grow flex-col gap-6 py-8 sm:justify-center">
        {search.has('deleted') ? (
          <Page title={deletion.title}>
            <Notice tone="good">{deletion.done}</Notice>
          </Page>
        ) : (
          <ExportForm />
        )}
        <Link to="/login" className="link self-center text-[15px]">
          {text.toLogin}
        </Link>
      </main>
    </div>
  );
}

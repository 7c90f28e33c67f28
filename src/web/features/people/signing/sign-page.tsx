import { useQuery } from '@tanstack/react-query';
import { FileX, PenLine } from 'lucide-react';
import { useParams } from 'react-router';
import type { SignedDocument } from '#contract/features/people/signing/endpoints.ts';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { SignatureFields } from '#web/features/people/shared/signature/fields.tsx';
import { useSignatureText } from '#web/features/people/shared/signature/messages/index.ts';
import { ApiError } from '#web/lib/api.ts';
import { classes } from '#web/ui/classes.ts';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { Parties } from './parties.tsx';

function SignatureForm({ signed: { id, sha256, consent } }: { signed: SignedDocument }) {
  const text = useText();
  const { mustAgree } = useSignatureText();
  const form = useForm({
    initial: { name: '', agrees: false },
    check: ({ agrees }) => ({ agrees: !agrees && mustAgree }),
    submit: ({ name }) =>
      api
        .call('POST /api/signed-documents/{id}/signature', { id, name, sha256 })
        .then(() => toast(text.signed)),
  });
  return (
    <Section title={text.yours}>
      <Form
        form={form}
        actions={
          <SubmitButton form={form} variant="primary" icon={PenLine}>
            {text.sign}
          </SubmitButton>
        }
      >
        <SignatureFields consent={consent} name={form.field('name')} agrees={form.field('agrees')} />
      </Form>
    </Section>
  );
}

export default function SignPage() {
  const text = useText();
  const { id = '' } = useParams();
  const query = useQuery({ ...api.query('GET /api/signed-documents/{id}', { id }), staleTime: 0 });
  const isGone = query.error instanceof ApiError && [400, 404].includes(query.error.status);
  const known = isGone ? undefined : query.data;
  const download = known && (
    <DownloadButton
      variant={known.isComplete ? 'primary' : 'secondary'}
      download={() =>
        api.download(`GET /api/signed-documents/{id}/${known.isComplete ? 'sealed' : 'pdf'}`, { id })
      }
    >
      {known.isComplete ? text.sealed : text.pdf}
    </DownloadButton>
  );
  return (
    <Page
      title={known?.title ?? text.title}
      tabTitle={text.title}
      backTo={known?.child ? pathOfPerson('child', known.child.id) : '/payment-history'}
      actions={download}
    >
      {isGone ? (
        <EmptyState icon={FileX} title={text.missing} />
      ) : (
        <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
          {(signed) => (
            <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
              <article aria-label={text.text} className="card flex flex-col gap-3 p-4 sm:p-6">
                {signed.paragraphs
                  .map((paragraph, rank) => ({ paragraph, key: `${rank}` }))
                  .map(({ paragraph, key }) => (
                    <p
                      key={key}
                      className={classes(
                        'leading-relaxed whitespace-pre-line',
                        paragraph.includes('\n') && 'rounded-xl bg-sunken px-4 py-3 first-line:font-bold',
                      )}
                    >
                      {paragraph}
                    </p>
                  ))}
                <p className="border-t pt-3 text-xs break-all text-quiet">{`${text.hash} ${signed.sha256}`}</p>
              </article>
              <div className="flex flex-col gap-4">
                {signed.isOutdated && <Notice tone="warn">{text.outdated}</Notice>}
                {signed.canSign && <SignatureForm signed={signed} />}
                <Parties signed={signed} />
              </div>
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}

import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import { useFormat } from '#web/lib/language.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { statusTones, useRequestWords } from './wording.ts';
import { refresh } from '#web/lib/queries.ts';
import { isLive } from '#contract/features/office/admissions/rules.ts';
import { capitalise } from '#contract/format.ts';
import { Section } from '#web/ui/page.tsx';
import { Pencil } from 'lucide-react';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { LinkToCopy } from '#web/ui/link-to-copy.tsx';
import { FamilyLayout, OfferFacts } from './layout.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import type { OwnRequest } from '#contract/features/office/admissions/family-endpoints.ts';
import { api } from '../api.ts';
import { useText } from './messages/index.ts';
import { RequestForm } from './request-form.tsx';

type Decision = 'accept' | 'decline' | 'withdraw';

function ChildCard({
  token,
  request,
  child,
}: {
  token: string;
  request: OwnRequest;
  child: OwnRequest['children'][number];
}) {
  const text = useText();
  const format = useFormat();
  const words = useRequestWords();
  // With the version that was on screen, so that a yes is to the offer that was read.
  const [question, setQuestion] = useState<{ answer: Decision; version: number }>();
  const { id, childName, status, offer } = child;
  const { version } = request;
  const ask = (answer: Decision) => () => setQuestion({ answer, version });
  const confirming = useAction(() =>
    api
      .call('POST /api/application/answer', { token, version, id, answer: 'confirm' })
      .then(() => toast(text.confirmed)),
  );
  const isAgreed = status === 'accepted' || offer?.isAgreed;

  return (
    <Section
      title={childName}
      actions={<Badge tone={statusTones[status]}>{words.status(isAgreed ? 'accepted' : status)}</Badge>}
    >
      {offer ? (
        <div className="rounded-xl bg-mint p-4">
          <h3 className="font-bold">{text.offer}</h3>
          <OfferFacts offer={offer} />
          <p className="mt-2 font-semibold">
            {isAgreed ? text.next : text.deadline(format.day(offer.deadline))}
          </p>
        </div>
      ) : (
        <div className="text-quiet">
          <p>{words.period(child)}</p>
          <p>{capitalise(words.hours(child))}</p>
          {status === 'waiting' && <p>{text.confirmedOn(format.longDate(request.confirmedOn))}</p>}
        </div>
      )}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {offer && !isAgreed && <Button onClick={ask('decline')}>{text.answers.decline}</Button>}
        {offer && !isAgreed && (
          <Button variant="primary" onClick={ask('accept')}>
            {text.answers.accept}
          </Button>
        )}
        {!offer && isLive(status) && (
          <Button variant="dangerQuiet" onClick={ask('withdraw')}>
            {text.answers.withdraw}
          </Button>
        )}
        {status === 'waiting' && (
          <Button busy={confirming.busy} onClick={() => confirming.run()}>
            {text.answers.confirm}
          </Button>
        )}
      </div>
      {question && (
        <ConfirmDialog
          title={text.answers[question.answer]}
          subtitle={childName}
          submitLabel={text.answers[question.answer]}
          isDangerous={question.answer !== 'accept'}
          onConfirm={() => api.call('POST /api/application/answer', { token, id, ...question })}
          onClose={() => {
            setQuestion(undefined);
            void refresh();
          }}
        >
          <p>{text.consequences[question.answer]}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}

export default function OwnRequestPage() {
  const text = useText();
  const [token] = useAddressValue('token');
  const arrival = useLocation().state as 'sent' | 'sentBefore' | null;
  const [edited, setEdited] = useState<OwnRequest>();
  const query = useQuery({
    queryKey: ['application', token],
    queryFn: () => api.call('POST /api/application/read', { token }),
    staleTime: 0,
  });
  const close = () => {
    setEdited(undefined);
    void refresh();
  };

  return (
    <FamilyLayout title={text.yours} centerName={query.data?.form.centerName}>
      {edited ? (
        <RequestForm
          asked={edited.form}
          saved={edited}
          onCancel={close}
          submit={(typed) =>
            api
              .call('POST /api/application/change', { token, version: edited.version, ...typed })
              .then(() => close)
          }
        />
      ) : (
        <Loaded query={query}>
          {(request) => {
            const statuses = request.children.map(({ status }) => status);
            return (
              <>
                {arrival && statuses.includes('received') && <Notice tone="good">{text[arrival]}</Notice>}
                {request.children.map((child) => (
                  <ChildCard key={child.id} {...{ token, request, child }} />
                ))}
                {statuses.some(isLive) && !statuses.includes('offered') && (
                  <Button icon={Pencil} onClick={() => setEdited(request)}>
                    {text.change}
                  </Button>
                )}
                <div className="card flex flex-col gap-3 p-4 sm:p-6">
                  <LinkToCopy
                    label={text.link}
                    hint={text.linkHint}
                    url={`${location.origin}/application?token=${token}`}
                  />
                </div>
              </>
            );
          }}
        </Loaded>
      )}
    </FamilyLayout>
  );
}

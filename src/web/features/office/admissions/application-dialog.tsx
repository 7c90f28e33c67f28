import { useUiText } from '#web/ui/messages/index.ts';
import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useAction } from '#web/ui/use-action.ts';
import { isLive, isPending, usualOfferPeriod } from '#contract/features/office/admissions/rules.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { StatusBadges, useScoring } from './standing.tsx';
import { Pencil } from 'lucide-react';
import { OfferDialog } from './offer-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { LinkToCopy } from '#web/ui/link-to-copy.tsx';
import { FamilyFacts } from './family-facts.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ApplicationForm } from './application-form.tsx';
import type { Application } from '#contract/features/office/admissions/endpoints.ts';
import { useText } from './messages/index.ts';
import { OfferFacts } from './request/layout.tsx';
import { useText as useRequestText } from './request/messages/index.ts';
import { useRequestWords } from './request/wording.ts';

const questions = ['decline', 'takeBack', 'enrol', 'erase'] as const;
type Question = (typeof questions)[number];

interface ApplicationDialogProps {
  application: Application;
  siblings: Application[];
  onClose: () => void;
}

export function ApplicationDialog({ application, siblings, onClose }: ApplicationDialogProps) {
  const text = useText();
  const ui = useUiText();
  const request = useRequestText();
  const format = useFormat();
  const words = useRequestWords();
  const scoringOf = useScoring();
  const { today } = useMe();
  const [opened, open] = useState<Question | 'edit' | 'sibling' | 'offer'>();
  const [url, setUrl] = useState<string>();
  const { id, number, childName, childId, status, offer, duplicates } = application;
  const { actions } = text;
  const setStatus = (next: 'waiting' | 'declined' | 'withdrawn') =>
    api.call('PUT /api/applications/{id}/status', { id, status: next, was: { status } });
  const moving = useAction(setStatus);
  const linking = useAction(
    async () => setUrl((await api.call('GET /api/applications/{id}/link', { id })).url),
    { readsOnly: true },
  );
  const acts: Record<Question, () => Promise<unknown>> = {
    decline: () => setStatus('declined'),
    takeBack: () => setStatus('waiting'),
    enrol: () => api.call('POST /api/applications/{id}/accept', { id }),
    erase: () => api.call('DELETE /api/applications/{id}', { id }).then(() => onClose),
  };
  const close = () => open(undefined);
  const question = questions.find((it) => it === opened);
  const opener = (
    name: NonNullable<typeof opened> & keyof typeof actions,
    variant?: 'primary' | 'dangerQuiet',
  ) => (
    <Button variant={variant} onClick={() => open(name)}>
      {actions[name]}
    </Button>
  );

  // Children who come together are offered their places together.
  const offered = [
    application,
    ...siblings.filter((it) => application.comesTogether && isPending(it.status)),
  ];
  const period = offered.length === 1 ? usualOfferPeriod(application, today) : {};
  const footer = (
    <>
      <Button icon={Pencil} onClick={() => open('edit')}>
        {ui.edit}
      </Button>
      {childId && (
        <ButtonLink variant="primary" to={`/children/${childId}`}>
          {actions.child}
        </ButtonLink>
      )}
      {status === 'waiting' && opener('offer', 'primary')}
      {status === 'offered' && opener('enrol', 'primary')}
      {['received', 'declined', 'withdrawn'].includes(status) && (
        <Button variant="primary" busy={moving.busy} onClick={() => moving.run('waiting')}>
          {actions.keep}
        </Button>
      )}
    </>
  );

  return (
    <>
      <Dialog
        title={childName}
        subtitle={`${text.columns.number} ${number} · ${text.born(format.longDate(application.birthDate))}`}
        width="wide"
        footer={footer}
        onClose={onClose}
      >
        <div className="flex flex-col gap-4">
          <StatusBadges application={application} />
          {duplicates.length > 0 && <Notice tone="warn">{text.duplicates(format.list(duplicates))}</Notice>}
          {offer && (
            <div className="rounded-xl bg-mint p-4">
              <OfferFacts offer={offer} />
              {status === 'offered' && (
                <p className="font-semibold">{request.deadline(format.day(offer.deadline))}</p>
              )}
            </div>
          )}
          <div>
            <p>{words.period(application)}</p>
            <p>{capitalise(words.hours(application))}</p>
            {siblings.length > 0 && (
              <p>
                {[
                  text.siblings(format.list(siblings.map((it) => it.childName))),
                  application.comesTogether && text.together,
                ]
                  .filter(Boolean)
                  .join(', ')}
              </p>
            )}
            <p className="text-sm text-quiet">
              {text.columns.requestedOn} {format.date(application.requestedOn)} ·{' '}
              {request.confirmedOn(format.date(application.confirmedOn))}
            </p>
          </div>
          <div className="rounded-xl bg-sunken px-4 py-3">
            <p className="font-semibold">
              {text.scoreLine(application.score, application.level)}{' '}
              {application.priority !== null && text.levelIsSet}
            </p>
            <p className="text-sm text-quiet">{scoringOf(application)}</p>
          </div>
          <FamilyFacts application={application} />
          {url && <LinkToCopy label={actions.link} hint={text.linkHint} url={url} />}
          <div className="flex flex-wrap gap-2 border-t pt-4">
            {!url && (
              <Button busy={linking.busy} onClick={() => linking.run()}>
                {actions.link}
              </Button>
            )}
            {application.isUnconfirmed && (
              <Button onClick={() => moving.run('waiting')}>{actions.confirm}</Button>
            )}
            {opener('sibling')}
            {status === 'offered' && opener('takeBack')}
            {isLive(status) && <Button onClick={() => moving.run('withdrawn')}>{actions.withdraw}</Button>}
            {isLive(status) && opener('decline')}
            {opener('erase', 'dangerQuiet')}
          </div>
        </div>
      </Dialog>
      {opened === 'edit' && (
        <ApplicationForm edited={application} hasSiblings={siblings.length > 0} onClose={close} />
      )}
      {opened === 'sibling' && <ApplicationForm sibling={application} onClose={close} />}
      {opened === 'offer' && (
        <OfferDialog
          offers={offered.map((it) => ({ id: it.id, ...period }))}
          names={offered.map((it) => it.childName)}
          onClose={close}
        />
      )}
      {question && (
        <ConfirmDialog
          title={actions[question]}
          subtitle={childName}
          submitLabel={actions[question]}
          isDangerous={question !== 'enrol'}
          onConfirm={acts[question]}
          onClose={close}
        >
          <p>{text.questions[question]}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

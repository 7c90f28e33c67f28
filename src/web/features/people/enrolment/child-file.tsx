import { useQuery } from '@tanstack/react-query';
import type { Requirement } from '#contract/features/people/enrolment/endpoints.ts';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { FileButton } from '#web/ui/file-button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { Authorisations } from './authorisations.tsx';
import { DocumentRow } from './document-row.tsx';
import { useText } from './messages/index.ts';

const tones = {
  missing: 'warn',
  refused: 'bad',
  expired: 'bad',
  received: 'info',
  expiring: 'warn',
  accepted: 'good',
} as const;

function RequirementRow({
  id,
  canAdd,
  requirement,
}: {
  id: string;
  canAdd: boolean;
  requirement: Requirement;
}) {
  const text = useText();
  const format = useFormat();
  const { managesPeople, today } = useMe();
  const { type, status, dueOn, documents } = requirement;
  const isOptional = status === 'missing' && !type.isRequired;
  const isDue = status !== 'accepted' && status !== 'received' && !isOptional;
  const onPaper = useAction(() =>
    api
      .call('POST /api/children/{id}/documents/paper', { id, typeId: type.id })
      .then(() => toast(text.accepted)),
  );
  const send = (form: FormData) =>
    api
      .upload('POST /api/children/{id}/documents', form, { id, typeId: type.id })
      .then(() => toast(text.sent));
  return (
    <li aria-label={type.name} className="py-2">
      <div className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
        <div className="flex min-w-0 grow basis-44 flex-wrap items-center gap-x-2 gap-y-1">
          <h3 className="font-semibold">{type.name}</h3>
          <Badge tone={isOptional ? 'neutral' : tones[status]}>
            {isOptional ? text.optional : text.statuses[status]}
          </Badge>
          {status === 'missing' && isDue && dueOn > today && (
            <p className="text-sm text-quiet">{text.dueOn(format.date(dueOn))}</p>
          )}
        </div>
        {managesPeople && isDue && (
          <Button variant="quiet" busy={onPaper.busy} onClick={() => onPaper.run()}>
            {text.onPaper}
          </Button>
        )}
        {canAdd && (
          <FileButton
            variant={isDue ? 'secondary' : 'quiet'}
            className={isDue ? undefined : 'w-11 px-0!'}
            aria-label={text.sendFor(type.name)}
            megabytes={prescriptionMegabytes}
            send={send}
          >
            {isDue && text.send}
          </FileButton>
        )}
      </div>
      <ul className="empty:hidden">
        {documents.map((paper) => (
          <DocumentRow key={paper.id} paper={paper} />
        ))}
      </ul>
    </li>
  );
}

/** A child's documents and authorisations, as far as the user may see them. */
export function ChildFile({ childId: id }: { childId: string }) {
  const text = useText();
  const query = useQuery({
    ...api.query('GET /api/children/{id}/file', { id }),
    staleTime: 0,
    meta: follows('safety'),
  });
  return (
    <Loaded query={query}>
      {({ canAdd, requirements, others, authorisations }) => (
        <>
          {(canAdd || requirements.length + others.length > 0) && (
            <Section title={text.title} hint={canAdd ? text.hint(prescriptionMegabytes) : undefined}>
              <ul className="-my-2 divide-y empty:hidden">
                {requirements.map((requirement) => (
                  <RequirementRow key={requirement.type.id} {...{ id, canAdd, requirement }} />
                ))}
              </ul>
              <ul aria-label={text.others} className="border-t pt-2 empty:hidden">
                {others.map((paper) => (
                  <DocumentRow key={paper.id} paper={paper} isNamed />
                ))}
              </ul>
              {canAdd && (
                <div className="flex flex-wrap gap-2 max-sm:*:grow">
                  {(['prescription', 'care_plan'] as const).map((kind) => (
                    <FileButton
                      key={kind}
                      megabytes={prescriptionMegabytes}
                      send={(form) =>
                        api
                          .upload('POST /api/children/{id}/documents', form, { id, kind })
                          .then(() => toast(text.sent))
                      }
                    >
                      {text.add[kind]}
                    </FileButton>
                  ))}
                </div>
              )}
            </Section>
          )}
          <Authorisations childId={id} authorisations={authorisations} />
        </>
      )}
    </Loaded>
  );
}

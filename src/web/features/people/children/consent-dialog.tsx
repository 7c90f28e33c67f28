import { useQuery } from '@tanstack/react-query';
import type { Consent } from '#contract/features/people/children/consent-endpoints.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api, type ChildDialogProps } from './api.ts';
import { ConsentBadge } from './child-facts.tsx';
import { ConsentChoice, OwnConsent } from './consent-choice.tsx';
import { useText } from './messages/index.ts';

type AnswerProps = { childId: string; answer: Consent['answers'][number] };

/** The list is read afresh, because a guardian left out of it would be dropped. */
async function setAuthority(id: string, guardianId: string, authority: boolean): Promise<void> {
  const child = await api.call('GET /api/children/{id}', { id });
  const guardians = child.guardians?.map(({ parentId }) =>
    parentId === guardianId ? { parentId, authority } : { parentId },
  );
  await api.call('PUT /api/children/{id}', { id, guardians, was: { guardians: child.guardians } });
}

function ArchivedRefusal({ childId, answer: { parentId, name } }: AnswerProps) {
  const text = useText().consent;
  const removal = useAction(async () => {
    await setAuthority(childId, parentId, false);
    toast(text.authorityRemoved, { undo: () => setAuthority(childId, parentId, true) });
  });
  const button = (
    <Button busy={removal.busy} onClick={() => removal.run()}>
      {text.removeAuthority}
    </Button>
  );
  return (
    <Notice tone="warn" action={button}>
      {text.archivedRefusal(name)}
    </Notice>
  );
}

function PaperAnswer({ childId, answer }: AnswerProps) {
  const text = useText().consent;
  const format = useFormat();
  const { center } = useMe();
  const { parentId, name, consent, answeredAt, archived } = answer;
  if (archived && consent === false) return <ArchivedRefusal childId={childId} answer={answer} />;
  if (archived && consent === null) return null;
  const hint = answeredAt ? text.answeredOn(format.instant(answeredAt, center.timeZone)) : text.unanswered;
  return <ConsentChoice {...{ childId, parentId, consent, hint }} label={text.answerOf(name)} />;
}

function PaperForms({ child: { id } }: { child: Child }) {
  const text = useText().consent;
  const consent = useQuery({ ...api.query('GET /api/children/{id}/photo-consent', { id }), staleTime: 0 });
  return (
    <Loaded query={consent} skeleton={<Skeleton className="h-32" />}>
      {({ answers }) => (
        <>
          <Notice>{answers.some(({ archived }) => !archived) ? text.paper : text.nobody}</Notice>
          {answers.map((answer) => (
            <PaperAnswer key={answer.parentId} childId={id} answer={answer} />
          ))}
        </>
      )}
    </Loaded>
  );
}

export default function ConsentDialog({ child, onClose }: ChildDialogProps) {
  const text = useText().consent;
  const { managesPeople } = useMe();
  return (
    <Dialog width="narrow" title={text.title(child.name)} subtitle={text.rule} onClose={onClose}>
      <div>
        <ConsentBadge child={child} />
      </div>
      {managesPeople ? <PaperForms child={child} /> : <OwnConsent child={child} />}
    </Dialog>
  );
}

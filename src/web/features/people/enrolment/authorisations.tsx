import { yesOrNo } from '#contract/features/people/children/rules.ts';
import type { AskedAuthorisation } from '#contract/features/people/enrolment/endpoints.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { useSavedChoice } from '#web/ui/use-saved-choice.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function Answer({
  childId,
  asked,
  answer,
}: {
  childId: string;
  asked: AskedAuthorisation;
  answer: AskedAuthorisation['answers'][number];
}) {
  const text = useText().authorisations;
  const ui = useUiText();
  const me = useMe();
  const { parentId, name } = answer;
  const [granted, choose] = useSavedChoice(
    answer.granted,
    (next: boolean) =>
      api.call('PUT /api/children/{id}/authorisations/{authorisationId}', {
        id: childId,
        authorisationId: asked.id,
        parentId,
        granted: next,
      }),
    text.saved,
  );
  if (answer.isOnline && parentId !== me.parentId)
    return <p className="text-sm">{text.online(name, granted ? ui.yes : ui.no)}</p>;
  return (
    <RadioChips
      label={parentId === me.parentId ? text.own : text.onPaper(name)}
      options={(['yes', 'no'] as const).map((value) => ({ value, label: ui[value] }))}
      value={yesOrNo(granted) ?? ''}
      onChange={(choice) => choose(choice === 'yes')}
    />
  );
}

function Verdict({ granted }: Pick<AskedAuthorisation, 'granted'>) {
  const text = useText().authorisations;
  if (granted === null) return <Badge tone="warn">{text.awaited}</Badge>;
  return granted ? <Badge tone="good">{text.granted}</Badge> : <Badge tone="bad">{text.refused}</Badge>;
}

export function Authorisations({
  childId,
  authorisations,
}: {
  childId: string;
  authorisations: AskedAuthorisation[];
}) {
  const text = useText().authorisations;
  if (authorisations.length === 0) return null;
  return (
    <Section title={text.title}>
      <ul className="-my-3 divide-y">
        {authorisations.map((asked) => (
          <li key={asked.id} aria-label={asked.name} className="flex flex-col gap-2 py-3">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <h3 className="font-semibold">{asked.name}</h3>
              <Verdict granted={asked.granted} />
            </div>
            <div className="flex flex-wrap gap-x-8 gap-y-2 empty:hidden print:hidden">
              {asked.answers.map((answer) => (
                <Answer key={answer.parentId} {...{ childId, asked, answer }} />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

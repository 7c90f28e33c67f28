import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { Notice } from '#web/ui/notice.tsx';
import { ContactFacts } from '#web/features/people/shared/contact-facts.tsx';
import { Button } from '#web/ui/button.tsx';
import type { Application } from '#contract/features/office/admissions/endpoints.ts';
import { useText } from './messages/index.ts';
/** Only the director can say that an applicant is someone whom the centre knows. */
export function FamilyFacts({ application }: { application: Application }) {
  const text = useText();
  const { id, guardians, matches, address, postalCode, city, answers, comment, notes } = application;
  const linking = useAction((index: number, knownId: string | null) =>
    api.call('PUT /api/applications/{id}', {
      id,
      guardians: guardians.map((it, rank) => (rank === index ? { ...it, knownId } : it)),
      was: { guardians },
    }),
  );
  const written = [
    ...answers,
    { question: '', answer: comment },
    { question: text.notes, answer: notes },
  ].filter(({ answer }) => answer);

  return (
    <>
      {guardians.map(({ name, email, phone, knownId }, index) => (
        <div key={`${name} ${email}`} className="flex flex-col gap-1">
          <p className="font-semibold">{name}</p>
          <ContactFacts {...{ email, phone }} {...(index === 0 && { address, postalCode, city })} />
          {matches[index]
            ?.filter((person) => (knownId ?? person.id) === person.id)
            .map((person) => (
              <Notice
                key={person.id}
                tone={knownId ? 'good' : 'warn'}
                action={
                  <Button onClick={() => linking.run(index, knownId ? null : person.id)}>
                    {knownId ? text.unlink : text.link}
                  </Button>
                }
              >
                {knownId ? text.linked(person.name) : text.isIt(person.name)}
              </Notice>
            ))}
        </div>
      ))}
      {written.map(({ question, answer }) => (
        <div key={question} className="wrap-anywhere">
          <p className="text-sm text-quiet">{question}</p>
          <p className="whitespace-pre-wrap">{answer}</p>
        </div>
      ))}
    </>
  );
}

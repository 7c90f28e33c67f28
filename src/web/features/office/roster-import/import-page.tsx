import { useAddressValue } from '#web/lib/address-bar.ts';
import { Lock, PartyPopper } from 'lucide-react';
import { useState } from 'react';
import type { Outcome } from '#contract/features/office/roster-import/endpoints.ts';
import { importLimits } from '#contract/features/office/roster-import/rules.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { FileChoice } from './file-choice.tsx';
import { useText } from './messages/index.ts';
import { Review, type Kept } from './review.tsx';
import { takeFocus } from './take-focus.ts';
import { usePeople } from './use-people.ts';

type Step =
  | { name: 'choose'; failure?: 'tooLarge' | 'unreadable' }
  | { name: 'review'; file: File; attempt: number }
  | { name: 'done'; outcome: Outcome };

function Done({
  outcome: { added, invited, newSignIns, contracts, completed },
  onAgain,
}: {
  outcome: Outcome;
  onAgain: () => void;
}) {
  const { done: text, confirm } = useText();
  const people = usePeople(added);

  const [from] = useAddressValue('from');
  const news = [
    people && text.added(people),
    contracts > 0 && text.contracts(contracts),
    completed > 0 && text.completed(completed),
    invited > 0 ? text.invited(invited) : newSignIns > 0 && text.notInvited,
  ];
  const next =
    from === 'takeover'
      ? { to: '/takeover', label: text.takeover }
      : { to: '/children', label: text.children };
  const actions = (
    <div className="flex flex-wrap justify-center gap-2">
      <ButtonLink variant="primary" to={next.to}>
        {next.label}
      </ButtonLink>
      <Button onClick={onAgain}>{text.again}</Button>
    </div>
  );
  return (
    <section
      ref={takeFocus}
      tabIndex={-1}
      aria-label={text.title}
      className="rounded-2xl bg-surface outline-none"
    >
      <EmptyState
        icon={PartyPopper}
        title={text.title}
        text={news.filter(Boolean).join(' ') || confirm.nothing}
        action={actions}
      />
    </section>
  );
}

function Steps() {
  const text = useText().file;
  const [step, setStep] = useState<Step>({ name: 'choose' });
  const [kept, keep] = useState<Kept>();

  async function open(chosen: File): Promise<void> {
    if (chosen.size > importLimits.megabytes * 2 ** 20)
      return setStep({ name: 'choose', failure: 'tooLarge' });
    // Copied, so that what is confirmed is what was previewed, even if the file is saved again meanwhile.
    const content = await chosen.arrayBuffer().catch(() => undefined);
    if (!content) return setStep({ name: 'choose', failure: 'unreadable' });
    const file = new File([content], chosen.name);
    setStep((last) => ({ name: 'review', file, attempt: last.name === 'review' ? last.attempt + 1 : 0 }));
  }
  const onChoose = (file: File) => void open(file);

  if (step.name === 'done')
    return <Done outcome={step.outcome} onAgain={() => setStep({ name: 'choose' })} />;
  if (step.name === 'review') {
    const onDone = (outcome: Outcome) => {
      keep(undefined);
      setStep({ name: 'done', outcome });
    };
    return (
      <Review
        key={step.attempt}
        file={step.file}
        kept={kept}
        onKeep={keep}
        onChoose={onChoose}
        onDone={onDone}
      />
    );
  }
  const failures = { tooLarge: text.tooLarge(importLimits.megabytes), unreadable: text.unreadable };
  return (
    <>
      {step.failure && <Notice tone="bad">{failures[step.failure]}</Notice>}
      <FileChoice onChoose={onChoose} />
    </>
  );
}

export default function ImportPage() {
  const text = useText();
  const { managesPeople } = useMe();
  return (
    <Page title={text.title} subtitle={managesPeople && text.subtitle} backTo="/children">
      {managesPeople ? <Steps /> : <EmptyState icon={Lock} title={text.adminsOnly} />}
    </Page>
  );
}

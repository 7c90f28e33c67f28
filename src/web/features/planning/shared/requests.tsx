import { useAction } from '#web/ui/use-action.ts';
import { capitalise } from '#contract/format.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { Section } from '#web/ui/page.tsx';
import type { ReactNode } from 'react';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import type { Named } from '#contract/fields.ts';
import { CalendarPlus, TreePalm } from 'lucide-react';
import { Button } from '#web/ui/button.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { useText } from './messages/index.ts';
/* What bookings and leave share: a family asks, and the direction answers. */

export function RequestTabs({ current }: { current: 'bookings' | 'leave' }) {
  const text = useText().requests;
  const tabs = [
    { to: '/bookings', label: text.bookings, icon: CalendarPlus, isCurrent: current === 'bookings' },
    { to: '/bookings/leave', label: text.leave, icon: TreePalm, isCurrent: current === 'leave' },
  ];
  return <TabBar label={text.label} tabs={tabs} />;
}

interface RequestRowProps {
  child: Named;
  when: string;
  facts: (string | false | null | undefined)[];
  badges: ReactNode;
  /** Its buttons. */
  children: ReactNode;
}

export function RequestRow({ child, when, facts, badges, children }: RequestRowProps) {
  return (
    <li className="flex flex-wrap items-center gap-3 py-3 first:pt-0 last:pb-0">
      <div className="flex min-w-0 grow basis-64 items-start gap-3">
        <Avatar {...child} />
        <div className="min-w-0">
          <p className="font-bold">{capitalise(when)}</p>
          <p className="text-sm text-quiet">
            <PersonLink kind="child" {...child} />
            {facts.filter(Boolean).map((fact) => ` · ${fact}`)}
          </p>
          <div className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden">{badges}</div>
        </div>
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:w-full max-sm:*:grow">{children}</div>
    </li>
  );
}

export function AnswerButtons({
  onAccept,
  onDecline,
}: Record<'onAccept' | 'onDecline', () => Promise<unknown>>) {
  const text = useText().requests;
  const accepting = useAction(onAccept);
  const declining = useAction(onDecline);
  return (
    <>
      <Button busy={declining.busy} onClick={() => declining.run()}>
        {text.decline}
      </Button>
      <Button variant="primary" busy={accepting.busy} onClick={() => accepting.run()}>
        {text.accept}
      </Button>
    </>
  );
}

export function ToAnswer({ children }: { children: ReactNode[] }) {
  const text = useText().requests;
  return (
    <Section title={text.toAnswer}>
      {children.length > 0 ? (
        <ul className="divide-y">{children}</ul>
      ) : (
        <p className="text-quiet">{text.nothingToAnswer}</p>
      )}
    </Section>
  );
}

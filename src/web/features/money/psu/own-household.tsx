import { useQuery } from '@tanstack/react-query';
import { Calculator } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GuardianHousehold } from '#contract/features/money/psu/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { Declarations } from './declarations.tsx';
import { useText } from './messages/index.ts';

function useOwnHousehold() {
  const { parentId } = useMe();
  return useQuery({
    ...api.query('GET /api/households'),
    select: (households) =>
      households.find(({ parent, declarations }) => parent.id === parentId && declarations.length > 0) ??
      null,
  });
}

function Card({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const text = useText().own;
  return (
    <Section title={text.title} hint={text.hint} actions={actions}>
      {children}
    </Section>
  );
}

function Situation({ hourlyRate, declarations }: GuardianHousehold) {
  const text = useText();
  const format = useFormat();
  return (
    <>
      {hourlyRate !== null && (
        <p className="flex flex-wrap items-baseline justify-between gap-x-3 rounded-xl bg-sky px-4 py-3">
          <span className="font-medium">{text.own.today}</span>{' '}
          <strong className="text-2xl text-brand tabular-nums">
            {text.anHour(format.money(hourlyRate))}
          </strong>
        </p>
      )}
      <Declarations declarations={declarations} />
      <ButtonLink to="/caf/review" className="sm:self-start">
        {text.toReview}
      </ButtonLink>
    </>
  );
}

export function OwnHouseholdSection() {
  const text = useText().own;
  return (
    <Card>
      <Loaded query={useOwnHousehold()}>
        {(own) => (own ? <Situation {...own} /> : <p className="text-quiet">{text.none}</p>)}
      </Loaded>
    </Card>
  );
}

/** For a guardian's own space. It shows nothing to the many who have no PSU price. */
export default function OwnHousehold() {
  const text = useText().own;
  const { data: own } = useOwnHousehold();
  if (!own) return null;
  const toSimulator = (
    <ButtonLink to="/contracts/psu" icon={Calculator}>
      {text.simulate}
    </ButtonLink>
  );
  return (
    <Card actions={toSimulator}>
      <Situation {...own} />
    </Card>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Named } from '#contract/fields.ts';
import { useAddressMonth, useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { PlanButtons, TakeAwayButtons } from './actions.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PlanningBoard } from './planning-board.tsx';
import { NobodyYet } from './with-people.tsx';

function NannyMonth({
  nanny,
  selector,
  ownShifts,
}: {
  nanny: Named;
  selector?: ReactNode;
  ownShifts: ReactNode;
}) {
  const text = useText();
  const me = useMe();
  const [month, setMonth] = useAddressMonth();
  return (
    <Page
      title={text.mine.title}
      subtitle={nanny.name}
      actions={<PlanButtons month={month} nannyId={nanny.id} />}
    >
      {selector}
      {nanny.id === me.nannyId && ownShifts}
      <PlanningBoard month={month} onMonthChange={setMonth} nannyId={nanny.id} more={text.others} />
      <TakeAwayButtons isOwn={nanny.id === me.nannyId} />
    </Page>
  );
}

/** An admin looks at any nanny's month, starting with her own if she has one. */
function TeamMonth({ ownShifts }: { ownShifts: ReactNode }) {
  const text = useText();
  const me = useMe();
  const [chosenId, setChosenId] = useAddressValue('nanny');
  const query = useQuery(api.query('GET /api/nannies'));
  const team = query.data ?? [];
  const nanny = team.find(({ id }) => id === (chosenId || me.nannyId)) ?? team[0];
  if (!nanny) {
    return (
      <Page title={text.mine.title}>
        <Loaded query={query} skeleton={<Skeleton className="h-144" />}>
          {() => <NobodyYet missing="nanny" />}
        </Loaded>
      </Page>
    );
  }
  const selector = (
    <SelectField
      label={text.mine.selector}
      className="sm:w-80 print:hidden"
      options={optionsOf(team)}
      value={nanny.id}
      onChange={setChosenId}
    />
  );
  return <NannyMonth nanny={nanny} selector={selector} ownShifts={ownShifts} />;
}

export function MyPlanning({ ownShifts }: { ownShifts: ReactNode }) {
  const text = useText();
  const me = useMe();
  if (me.managesPlanning) return <TeamMonth ownShifts={ownShifts} />;
  if (me.nannyId) return <NannyMonth nanny={{ id: me.nannyId, name: me.name }} ownShifts={ownShifts} />;
  return (
    <Page title={text.mine.title}>
      <EmptyState
        icon={Lock}
        title={text.mine.nanniesOnly}
        action={<ButtonLink to="/dashboard">{text.mine.familyPlanning}</ButtonLink>}
      />
    </Page>
  );
}

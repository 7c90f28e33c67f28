import { ClaimantSection } from '#web/features/money/shared/claimant.tsx';
import { useQuery } from '@tanstack/react-query';
import { Calculator } from 'lucide-react';
import { Navigate, useParams } from 'react-router';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { AccountSection } from '#web/features/money/billing/account-section.tsx';
import { ContractsSection } from '#web/features/money/contracts/contracts-section.tsx';
import { MandateSection } from '#web/features/money/debits/mandate-section.tsx';
import { DepositSection } from '#web/features/money/deposits/deposit-section.tsx';
import { History } from '#web/features/office/settings/audit/audit-tab.tsx';
import { api } from '#web/features/people/children/api.ts';
import { ChildBadges, GuardiansFact } from '#web/features/people/children/child-facts.tsx';
import { ParentProfileCard } from '#web/features/people/parents/parent-card.tsx';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { Profile } from '#web/features/people/shared/profile.tsx';
import { isStaff, knowsFamilies } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useText } from '../messages/index.ts';

function Children({ childIds }: { childIds: string[] }) {
  const text = useText().profile;
  const query = useQuery({
    ...api.query('GET /api/children'),
    select: (all) => all.filter(({ id }) => childIds.includes(id)),
  });
  return (
    <Loaded query={query}>
      {(shown) =>
        shown.length > 0 && (
          <Section title={text.children}>
            <ul className="-my-3 divide-y">
              {shown.map((child) => (
                <li key={child.id} className="flex flex-col gap-2 py-3">
                  <p className="font-semibold">
                    <PersonLink kind="child" id={child.id} name={child.name} hasAvatar />
                  </p>
                  <div className="flex flex-wrap gap-1.5">
                    <ChildBadges child={child} />
                  </div>
                  <GuardiansFact child={child} />
                </li>
              ))}
            </ul>
          </Section>
        )
      }
    </Loaded>
  );
}

export default function FamilyPage() {
  const text = useText().profile;
  const me = useMe();
  const { parentId: id = '' } = useParams();
  const query = useQuery({ ...api.query('GET /api/parent/{id}', { id }), enabled: knowsFamilies(me) });
  if (!knowsFamilies(me)) return <Navigate to="/parent" replace />;
  const side = (parent: Parent) => (
    <>
      <ParentProfileCard parent={parent} />
      {me.managesMoney && (
        <>
          <MandateSection payer={parent} />
          <DepositSection payer={parent} canReceive />
        </>
      )}
      {me.managesMoney && me.center.billsBy === 'psu' && (
        <>
          <ClaimantSection payer={parent} />
          <ButtonLink icon={Calculator} to={`/contracts/psu?household=${id}`}>
            {text.household}
          </ButtonLink>
        </>
      )}
    </>
  );
  return (
    <Profile query={query} list={{ to: '/parent', title: text.parents }} side={side}>
      {(parent) => {
        const childIds = parent.children.map(({ child }) => child.id);
        return (
          <>
            <AccountSection payers={[parent]} />
            <ContractsSection childIds={childIds} />
            {isStaff(me) && <Children childIds={childIds} />} <History about={id} />
          </>
        );
      }}
    </Profile>
  );
}

import { useQuery } from '@tanstack/react-query';
import { CalendarDays, ClipboardList, Sun, MessagesSquare } from 'lucide-react';
import { useParams } from 'react-router';
import { dayPath } from '#contract/features/care/daily-log/child-day.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { HealthSummary } from '#web/features/care/safety/safety-page.tsx';
import { AccountSection } from '#web/features/money/billing/account-section.tsx';
import { ContractsSection } from '#web/features/money/contracts/contracts-section.tsx';
import { History } from '#web/features/office/settings/audit/audit-tab.tsx';
import { api } from '#web/features/people/children/api.ts';
import { ChildCard } from '#web/features/people/children/child-card.tsx';
import { ChildSummary } from '#web/features/people/children/child-facts.tsx';
import { PortraitButtons } from '#web/features/people/children/portrait-buttons.tsx';
import { SafetyLink } from '#web/features/people/children/safety-link.tsx';
import { hasFile } from '#web/features/people/children/wording.ts';
import { ChildFile } from '#web/features/people/enrolment/child-file.tsx';
import { Profile } from '#web/features/people/shared/profile.tsx';
import { CertificateButton } from '#web/features/planning/absences/certificate-button.tsx';
import { DeclareButton } from '#web/features/planning/absences/declare-button.tsx';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { useText } from '../messages/index.ts';

function Planning({ child }: { child: Child }) {
  const text = useText().profile;
  const me = useMe();
  const { id } = child;
  return (
    <Section title={text.planning}>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonLink icon={CalendarDays} to={`/parent/child/${id}/schedule`}>
          {text.calendar}
        </ButtonLink>
        {hasFile(child) && (
          <>
            <ButtonLink icon={Sun} to={dayPath(id)}>
              {text.days}
            </ButtonLink>
            <ButtonLink icon={ClipboardList} to={`/parent/child/${id}/reports`}>
              {text.reports}
            </ButtonLink>
          </>
        )}
      </div>
      {hasFile(child) && (
        <div className="flex flex-col gap-2">
          <DeclareButton child={{ id, name: child.name, status: child.present ? 'here' : 'off' }} />
          {(me.managesPeople || child.hasAuthority) && <CertificateButton childId={id} />}
        </div>
      )}
    </Section>
  );
}

const payersOf = ({ guardians = [] }: Child) =>
  guardians.filter(({ archived }) => !archived).map(({ parentId, name }) => ({ id: parentId, name }));

export default function ChildPage() {
  const text = useText().profile;
  const { childId: id = '' } = useParams();
  const query = useQuery({ ...api.query('GET /api/children/{id}', { id }), meta: follows('children') });
  const leadsWithFile = useAddressValue('show')[0] === 'file';
  const actions = (child: Child) =>
    hasFile(child) && (
      <>
        <ButtonLink icon={MessagesSquare} to="/messages" state={{ childId: id }}>
          {text.write}
        </ButtonLink>
        <PortraitButtons id={id} />
        <SafetyLink childId={id} />
      </>
    );
  const side = (child: Child) => (
    <>
      <ChildCard child={child} isProfile />
      {hasFile(child) && <HealthSummary childId={id} />}
    </>
  );
  return (
    <Profile
      query={query}
      list={{ to: '/children', title: text.children }}
      subtitle={(child) => <ChildSummary child={child} />}
      lead={leadsWithFile && query.data && hasFile(query.data) && <ChildFile childId={id} />}
      {...{ actions, side }}
    >
      {(child) => (
        <>
          <ContractsSection childIds={[id]} />
          <AccountSection payers={payersOf(child)} />
          <Planning child={child} />
          {hasFile(child) && !leadsWithFile && <ChildFile childId={id} />}
          <History about={id} />
        </>
      )}
    </Profile>
  );
}

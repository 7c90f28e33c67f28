import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useAction } from '#web/ui/use-action.ts';
import { groupsOf } from '#contract/lists.ts';
import { follows } from '#web/lib/live.ts';
import { api } from './api.ts';
import { Settings2, TreePalm } from 'lucide-react';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { RequestTabs, ToAnswer } from '#web/features/planning/shared/requests.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { LeaveRequest } from '#contract/features/money/leave/endpoints.ts';
import { LeaveDialog, LeaveRulesDialog } from './dialogs.tsx';
import { FoldedList } from '#web/ui/folded-list.tsx';
import { CounterRow, LeaveRow } from './rows.tsx';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';
const rowsOf = (requests: LeaveRequest[]) =>
  requests.map((request) => <LeaveRow key={request.id} request={request} />);

export default function LeavePage() {
  const text = useText();
  const { managesPlanning, parentId } = useMe();
  const [isAsking, setAsking] = useState(false);
  const [settings, setSettings] = useState<CenterSettings>();
  const opening = useAction(async () => setSettings(await api.call('GET /api/centers/settings')), {
    readsOnly: true,
  });
  const enabled = managesPlanning || parentId !== null;
  const query = useQuery({
    ...api.query('GET /api/leave'),
    enabled,
    meta: follows('bookings'),
    staleTime: 0,
  });
  if (!enabled) return <ReservedPage title={text.title} reason={text.reserved} />;

  const wards = groupsOf(query.data?.counters ?? [], ({ childId }) => childId).map(
    ([{ childId, childName }]) => ({ id: childId, name: childName }),
  );
  const action = managesPlanning ? (
    <Button icon={Settings2} busy={opening.busy} onClick={() => opening.run()}>
      {text.rules}
    </Button>
  ) : (
    <Button variant="primary" icon={TreePalm} disabled={wards.length === 0} onClick={() => setAsking(true)}>
      {text.ask}
    </Button>
  );
  const isToAnswer = ({ status }: LeaveRequest) => managesPlanning && status === 'requested';

  return (
    <Page
      title={text.title}
      subtitle={query.data ? text.notice(query.data.noticeDays) : '\u00a0'}
      actions={action}
      tabs={<RequestTabs current="leave" />}
    >
      <Loaded query={query}>
        {({ requests, counters }) => {
          const others = requests.filter((request) => !isToAnswer(request));
          return (
            <>
              {managesPlanning && <ToAnswer>{rowsOf(requests.filter(isToAnswer))}</ToAnswer>}
              <div className="grid items-start gap-6 xl:grid-cols-2">
                <Section title={text.counters}>
                  {counters.length === 0 ? (
                    <p className="text-quiet">{text.noCounter}</p>
                  ) : (
                    <FoldedList name="counter" items={counters} namesOf={({ childName }) => [childName]}>
                      {(counter) => <CounterRow key={counter.id} counter={counter} />}
                    </FoldedList>
                  )}
                </Section>
                <Section title={managesPlanning ? text.answered : text.requests}>
                  {others.length === 0 ? (
                    <p className="text-quiet">{managesPlanning ? text.noneAnswered : text.noRequest}</p>
                  ) : (
                    <FoldedList
                      name="request"
                      items={others}
                      namesOf={({ childName, parentName }) => [childName, parentName]}
                    >
                      {(request) => <LeaveRow key={request.id} request={request} />}
                    </FoldedList>
                  )}
                </Section>
              </div>
            </>
          );
        }}
      </Loaded>
      {isAsking && <LeaveDialog wards={wards} onClose={() => setAsking(false)} />}
      {settings && <LeaveRulesDialog settings={settings} onClose={() => setSettings(undefined)} />}
    </Page>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Banknote, Settings } from 'lucide-react';
import { useState } from 'react';
import type { DebitRun } from '#contract/features/money/debits/endpoints.ts';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { CreditorDialog } from './creditor-dialog.tsx';
import { useText } from './messages/index.ts';
import { NextRun } from './next-run.tsx';
import { RunSection } from './run-section.tsx';

const sectionOf = (run: DebitRun) => <RunSection key={run.id} run={run} />;

function Runs() {
  return (
    <Loaded query={useQuery({ ...api.query('GET /api/direct-debits'), staleTime: 0 })}>
      {(runs) => {
        const waiting = runs.filter(({ state }) => state === 'prepared');
        const others = runs.filter(({ state }) => state !== 'prepared');
        // One list, so that a run keeps its open dialog as its state changes.
        return [...waiting.map(sectionOf), <NextRun key="next" />, ...others.map(sectionOf)];
      }}
    </Loaded>
  );
}

export default function DebitsPage() {
  const text = useText();
  const query = useQuery({ ...api.query('GET /api/centers/settings'), enabled: useMe().managesMoney });
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button icon={Settings} disabled={!query.data} onClick={() => setEditing(true)}>
      {text.creditor.edit}
    </Button>
  );
  return (
    <MoneyPage title={text.title} subtitle={text.subtitle} actions={edit}>
      <Loaded query={query}>
        {({ iban, ics }) =>
          iban && ics ? (
            <Runs />
          ) : (
            <EmptyState icon={Banknote} title={text.creditor.title} text={text.creditor.missing} />
          )
        }
      </Loaded>
      {isEditing && query.data && <CreditorDialog settings={query.data} onClose={() => setEditing(false)} />}
    </MoneyPage>
  );
}

import { Mail, SearchX } from 'lucide-react';
import type { EmailLog } from '#contract/features/office/email-log/endpoints.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { EmailRow } from './email-row.tsx';
import { useText } from './messages/index.ts';
import type { View } from './use-view.ts';

function NoEmail({ view }: { view: View }) {
  const text = useText();
  const me = useMe();
  if (me.center.isDemo) return <EmptyState icon={Mail} {...text.empty.demo} />;
  if (view.isFiltered) {
    const clear = <Button onClick={view.clear}>{text.filters.clear}</Button>;
    return <EmptyState icon={SearchX} title={text.empty.noMatch} action={clear} />;
  }
  const invite = <ButtonLink to="/parent">{text.empty.invite}</ButtonLink>;
  return <EmptyState icon={Mail} {...text.empty.none} action={invite} />;
}

export function EmailList({ log, view }: { log: EmailLog; view: View }) {
  const text = useText();
  if (log.items.length === 0) return <NoEmail view={view} />;
  return (
    <>
      <ul aria-label={text.list} className="card divide-y">
        {log.items.map((email) => (
          <EmailRow key={email.id} email={email} />
        ))}
      </ul>
      <Pager page={log.page} count={log.pages} onTurn={view.turnTo} />
      <p className="text-center text-sm text-quiet">{text.retention}</p>
    </>
  );
}

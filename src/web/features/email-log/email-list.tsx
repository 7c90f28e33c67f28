import { ChevronLeft, ChevronRight, Mail, SearchX } from 'lucide-react';
import type { EmailLog } from '#contract/features/email-log/endpoints.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink, IconButton } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { EmailRow } from './email-row.tsx';
import { useText } from './messages/index.ts';
import type { View } from './use-view.ts';

function NoEmail({ view }: { view: View }) {
  const [text, me] = [useText(), useMe()];
  if (me.center.isDemo) return <EmptyState icon={Mail} {...text.empty.demo} />;
  if (view.isFiltered) {
    const clear = <Button onClick={view.clear}>{text.filters.clear}</Button>;
    return <EmptyState icon={SearchX} title={text.empty.noMatch} action={clear} />;
  }
  const invite = <ButtonLink to="/parent">{text.empty.invite}</ButtonLink>;
  return <EmptyState icon={Mail} {...text.empty.none} action={invite} />;
}

function Pager({ log: { page, pages }, view }: { log: EmailLog; view: View }) {
  const text = useText().pager;
  function turnTo(next: number): void {
    view.turnTo(next);
    scrollTo({ top: 0 });
  }
  return (
    <nav aria-label={text.label} className="flex items-center justify-center gap-3">
      <IconButton
        icon={ChevronLeft}
        label={text.previous}
        disabled={page === 1}
        onClick={() => turnTo(page - 1)}
      />
      <p aria-live="polite" className="font-medium tabular-nums">
        {text.position(page, pages)}
      </p>
      <IconButton
        icon={ChevronRight}
        label={text.next}
        disabled={page === pages}
        onClick={() => turnTo(page + 1)}
      />
    </nav>
  );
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
      {log.pages > 1 && <Pager log={log} view={view} />}
      <p className="text-center text-sm text-quiet">{text.retention}</p>
    </>
  );
}

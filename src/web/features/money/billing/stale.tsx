import { useQuery } from '@tanstack/react-query';
import { FilePenLine } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Month } from '#contract/days.ts';
import type { OutOfDate, StaleInvoice } from '#contract/features/money/billing/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { StaleLines } from './stale-lines.tsx';

const staleQuery = { ...api.query('GET /api/payment-history/stale'), staleTime: 0 };

function CorrectAllDialog({ invoices, onClose }: { invoices: StaleInvoice[]; onClose: () => void }) {
  const { stale: text, correction } = useText();

  async function correct(): Promise<void> {
    const seen = invoices.map(({ recordId, total }) => ({ recordId, total }));
    const { documents } = await api
      .call('POST /api/payment-history/stale/corrections', { seen })
      .catch(async (error: unknown) => {
        // The totals may have moved since the list was read.
        await refresh();
        throw error;
      });
    toast(text.done(new Set(documents.map(({ recordId }) => recordId)).size));
  }

  return (
    <ConfirmDialog
      title={text.confirmTitle(invoices.length)}
      submitLabel={text.confirm}
      width="regular"
      onConfirm={correct}
      onClose={onClose}
    >
      <p className="text-quiet">{correction.hint}</p>
      <StaleLines invoices={invoices} />
    </ConfirmDialog>
  );
}

function Lists({ invoices, waiting }: OutOfDate) {
  const text = useText().stale;
  const format = useFormat();
  const [isCorrecting, setCorrecting] = useState(false);
  const ready = invoices.filter(({ heldBack }) => !heldBack);
  const correctAll = ready.length > 0 && (
    <Button variant="primary" icon={FilePenLine} onClick={() => setCorrecting(true)}>
      {text.correctAll}
    </Button>
  );

  return (
    <>
      <Section title={text.title} hint={invoices.length > 0 ? text.hint : text.none} actions={correctAll}>
        {invoices.length > 0 && <StaleLines invoices={invoices} />}
      </Section>
      {waiting.length > 0 && (
        <Section title={text.waiting} hint={text.waitingHint}>
          <ul className="-mb-3 divide-y border-t">
            {waiting.map(({ month, drafts, total, sharedDays }) => (
              <li key={month} className="py-3">
                <Link className="link" to={`/payment-history?month=${month}`}>
                  {capitalise(format.month(month))}
                </Link>
                {drafts > 0 && ` · ${text.drafts(drafts, format.money(total))}`}
                {sharedDays > 0 && ` · ${text.sharedDays(sharedDays)}`}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {isCorrecting && <CorrectAllDialog invoices={ready} onClose={() => setCorrecting(false)} />}
    </>
  );
}

/** The one place that lists what has changed since its month was closed. */
export function Stale() {
  const query = useQuery(staleQuery);
  return <Loaded query={query}>{(loaded) => <Lists {...loaded} />}</Loaded>;
}

/** What waits in the month on screen is said by that month's own notices. */
export function StaleNotice({ month }: { month: Month }) {
  const text = useText().stale;
  const { invoices = [], waiting = [] } = useQuery(staleQuery).data ?? {};
  const otherMonths = waiting.filter((it) => it.month !== month).length;
  if (invoices.length + otherMonths === 0) return null;
  const see = (
    <ButtonLink variant="quiet" className="-my-2" to="/payment-history?view=stale">
      {text.see}
    </ButtonLink>
  );
  return (
    <Notice tone="warn" action={see}>
      {[invoices.length > 0 && text.count(invoices.length), otherMonths > 0 && text.months(otherMonths)]
        .filter(Boolean)
        .join(' ')}
    </Notice>
  );
}

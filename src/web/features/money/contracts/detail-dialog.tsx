import { Download } from 'lucide-react';
import { firstMondayOf } from '#contract/features/money/contracts/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api, type PricedContract } from './api.ts';
import { Figures, Panel, PriceFigures, SettlementFigures } from './figures.tsx';
import { useText } from './messages/index.ts';
import { SendButton, useSigned } from './signing.tsx';
import { ContractBadges, usePeriod, weekLetter, WeeklyHours } from './summary.tsx';

export type Change = 'amend' | 'renew' | 'end' | 'reopen';

function Terms({ contract }: { contract: PricedContract }) {
  const text = useText();
  const format = useFormat();
  const { weeks, leave, nanny, settlingIn, billing } = contract;
  const periods = leave.map(({ firstDay, lastDay }) =>
    text.leave.period(format.date(firstDay), format.date(lastDay)),
  );
  const firstUsed = weeks.findIndex((week) => week.length > 0);
  const facts = [
    text.tariffs[billing.tariff],
    billing.tariff === 'psu' && billing.hourlyRate !== null && text.form.override,
    billing.parent ? text.inNameOf(billing.parent.name) : text.divided,
    nanny && text.withNanny(nanny.name),
  ];
  return (
    <div className="flex flex-col gap-1.5 text-[15px]">
      <ContractBadges contract={contract} />
      <WeeklyHours weeks={weeks} />
      {weeks.length > 1 && (
        <p className="text-quiet">
          {text.detail.alternation(
            weekLetter(firstUsed),
            format.longDate(firstMondayOf(contract, firstUsed)),
          )}
        </p>
      )}
      {settlingIn && (
        <p>
          {text.settlingIn.summary(
            format.date(settlingIn.lastDay),
            text.settlingIn.billings[settlingIn.billing],
          )}
        </p>
      )}
      {periods.length > 0 && <p>{text.leave.list(format.list(periods))}</p>}
      <p className="text-quiet">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

interface DetailDialogProps {
  contract: PricedContract;
  /** False for anyone but an admin, and for a child who has left. */
  isAmendable: boolean;
  onChange: (change: Change) => void;
  onClose: () => void;
}

export function DetailDialog({ contract, isAmendable, onChange, onClose }: DetailDialogProps) {
  const text = useText();
  const format = useFormat();
  const { managesMoney } = useMe();
  const period = usePeriod(contract);
  const { id, child, state, endedOn, canAmend, canReopen, billing } = contract;
  const { canSend } = useSigned();
  const pdf = useAction(() => api.download('GET /api/contracts/{id}/pdf', { id }), { readsOnly: true });

  const footer = (
    <>
      {managesMoney && state !== 'cancelled' && (
        <Button variant="dangerQuiet" className="sm:mr-auto" onClick={() => onChange('end')}>
          {canReopen ? text.detail.moveEnd : text.detail.end}
        </Button>
      )}
      {isAmendable && canReopen && <Button onClick={() => onChange('reopen')}>{text.detail.reopen}</Button>}
      {isAmendable && canAmend && (
        <>
          <Button onClick={() => onChange('renew')}>{text.detail.renew}</Button>
          <Button onClick={() => onChange('amend')}>{text.detail.amend}</Button>
        </>
      )}
      <Button variant="primary" icon={Download} busy={pdf.busy} onClick={() => pdf.run()}>
        {text.detail.pdf}
      </Button>
    </>
  );
  return (
    <Dialog
      title={text.detail.title(child.name)}
      subtitle={period}
      width="wide"
      footer={footer}
      onClose={onClose}
    >
      <Terms contract={contract} />
      <div className="flex empty:hidden">
        <SendButton contracts={[contract].filter(canSend)} />
      </div>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-4">
          <Panel title={endedOn ? text.detail.asSigned : text.price.title} isTabStop>
            <PriceFigures tariff={billing.tariff} price={billing.price} />
          </Panel>
          {billing.settlement && (
            <Panel title={text.settlement.title}>
              <SettlementFigures settlement={billing.settlement} />
            </Panel>
          )}
        </div>
        {billing.payments.length > 0 && (
          <Panel title={text.detail.payments}>
            <Figures
              lines={billing.payments.map(({ month, amount }) => [
                capitalise(format.month(month)),
                format.money(amount),
              ])}
            />
          </Panel>
        )}
      </div>
    </Dialog>
  );
}

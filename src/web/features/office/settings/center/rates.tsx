import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Day } from '#contract/days.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import type { Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { RateDialog, usePeriod } from './rate-dialog.tsx';
import type { SettingsDialogProps } from './save.ts';

function RemovalDialog({ settings, from, onClose }: SettingsDialogProps & { from: Day }) {
  const text = useText().rates;
  const ui = useUiText();
  const format = useFormat();
  const period = usePeriod(settings)(from);
  const earlier = settings.dailyRates.findLast((rate) => rate.from < from);

  async function remove(): Promise<void> {
    await api.call('DELETE /api/centers/rates/{from}', { from });
    toast(text.removed);
  }

  return (
    <ConfirmDialog
      title={text.removal}
      submitLabel={ui.delete}
      isDangerous
      onConfirm={remove}
      onClose={onClose}
    >
      <p>
        {text.fallsBack(period, format.money(earlier?.amount ?? settings.defaultDailyRate))}{' '}
        {text.invoicesStay}
      </p>
    </ConfirmDialog>
  );
}

function RateRow(props: { amount: Euros; period: string; isInForce: boolean; action?: ReactNode }) {
  const text = useText().rates;
  const format = useFormat();
  return (
    <li className="flex items-center gap-3 py-2.5">
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-center gap-x-3">
          <span className="text-lg font-bold tabular-nums">{format.money(props.amount)}</span>
          {props.isInForce && <Badge tone="good">{text.inForce}</Badge>}
        </p>
        <p className="text-[15px] text-quiet">{props.period}</p>
      </div>
      {props.action}
    </li>
  );
}

export function Rates({ settings }: { settings: CenterSettings }) {
  const text = useText().rates;
  const format = useFormat();
  const periodFrom = usePeriod(settings);
  const [isAdding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<Day>();
  const [first] = settings.dailyRates;
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {text.add}
    </Button>
  );

  return (
    <Section title={text.title} hint={text.hint} actions={add}>
      <ul className="-my-2 divide-y">
        {settings.dailyRates.toReversed().map(({ from, amount }) => (
          <RateRow
            key={from}
            amount={amount}
            period={capitalise(periodFrom(from))}
            isInForce={from === settings.dailyRateFrom}
            action={
              <IconButton
                icon={Trash2}
                label={text.remove(format.longDate(from))}
                onClick={() => setRemoving(from)}
              />
            }
          />
        ))}
        <RateRow
          amount={settings.defaultDailyRate}
          period={first ? text.defaultBefore(format.longDate(first.from)) : text.defaultAlone}
          isInForce={settings.dailyRateFrom === null}
        />
      </ul>
      {isAdding && <RateDialog settings={settings} onClose={() => setAdding(false)} />}
      {removing && (
        <RemovalDialog settings={settings} from={removing} onClose={() => setRemoving(undefined)} />
      )}
    </Section>
  );
}

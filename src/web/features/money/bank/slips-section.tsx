import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { addDays, type Day } from '#contract/days.ts';
import type { Slip } from '#contract/features/money/bank/endpoints.ts';
import { methodNames } from '#contract/features/money/billing/account-wording.ts';
import { groupsOf } from '#contract/lists.ts';
import { sumEuros } from '#contract/money.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function SlipRow({ id, date, method, count, total }: Slip) {
  const text = useText().slips;
  const ui = useUiText();
  const format = useFormat();
  const language = useLanguage();
  const [isRemoving, setRemoving] = useState(false);
  const name = `${format.date(date)} · ${methodNames[language][method]} (${count}) · ${format.money(total)}`;
  return (
    <li className="flex items-center gap-1 py-1">
      <p className="min-w-0 grow tabular-nums">{name}</p>
      <DownloadButton variant="quiet" download={() => api.download('GET /api/slips/{id}/pdf', { id })}>
        {text.print}
      </DownloadButton>
      <IconButton icon={Trash2} label={text.remove(name)} onClick={() => setRemoving(true)} />
      {isRemoving && (
        <ConfirmDialog
          isDangerous
          title={text.remove(name)}
          submitLabel={ui.delete}
          onConfirm={() => api.call('DELETE /api/slips/{id}', { id })}
          onClose={() => setRemoving(false)}
        >
          <p>{text.removeHint}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}

export function SlipsSection() {
  const text = useText().slips;
  const format = useFormat();
  const language = useLanguage();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  // An older cheque has most likely been banked without a slip.
  const recentFrom = addDays(useMe().today, -30);
  const isTicked = ({ id, date }: { id: string; date: Day }) => ticks[id] ?? date >= recentFrom;
  const make = useAction((receiptIds: string[]) =>
    api.call('POST /api/slips', { receiptIds }).then(() => toast(text.made)),
  );
  return (
    <Section title={text.title} hint={text.hint}>
      <Loaded query={useQuery(api.query('GET /api/slips'))}>
        {({ waiting, slips }) => (
          <>
            {groupsOf(waiting, ({ method }) => method).map((receipts) => {
              const chosen = receipts.filter(isTicked);
              const { method } = receipts[0];
              return (
                <fieldset key={method} className="min-w-0">
                  <legend className="font-semibold">{methodNames[language][method]}</legend>
                  {receipts.map(({ id, name, date, amount, reference }) => (
                    <Checkbox
                      key={id}
                      label={[name, format.money(amount), format.date(date), reference]
                        .filter(Boolean)
                        .join(' · ')}
                      value={isTicked({ id, date })}
                      onChange={(isIn) => setTicks({ ...ticks, [id]: isIn })}
                    />
                  ))}
                  <Button
                    className="mt-2"
                    disabled={chosen.length === 0}
                    busy={make.busy}
                    onClick={() => make.run(chosen.map(({ id }) => id))}
                  >
                    {text.make(chosen.length, format.money(sumEuros(chosen.map(({ amount }) => amount))))}
                  </Button>
                </fieldset>
              );
            })}
            <ul className="divide-y border-t empty:hidden">
              {slips.map((slip) => (
                <SlipRow key={slip.id} {...slip} />
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Section>
  );
}

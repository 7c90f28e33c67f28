import { useQuery } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import { useState } from 'react';
import type { FamilyBalance } from '#contract/features/money/billing/endpoints.ts';
import { sumEuros } from '#contract/money.ts';
import { useSendsMail } from '#web/features/people/shared/accounts.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { AccountButton } from './account-dialog.tsx';
import { api, balancesQuery } from './api.ts';
import { BalanceLines } from './balance-lines.tsx';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';

function Families({
  families,
  onRemind,
}: {
  families: FamilyBalance[];
  onRemind?: (family: FamilyBalance) => void;
}) {
  const text = useText().balances;
  return (
    <ul className="-mb-3 divide-y border-t empty:hidden">
      {families.map((family) => (
        <li key={family.parentId} aria-label={family.name} className="break-inside-avoid py-3">
          <BalanceLines
            family={family}
            title={<PersonLink kind="parent" id={family.parentId} name={family.name} />}
            action={
              <div className="flex flex-wrap gap-2 print:hidden">
                <AccountButton payerId={family.parentId} />
                {onRemind && (
                  <Button icon={BellRing} onClick={() => onRemind(family)}>
                    {text.remind}
                  </Button>
                )}
              </div>
            }
          />
        </li>
      ))}
    </ul>
  );
}

export function ReminderDialog({
  families,
  tell,
  onClose,
}: {
  families: FamilyBalance[];
  tell: Tell;
  onClose: () => void;
}) {
  const text = useText().balances;
  const format = useFormat();
  const { center } = useMe();
  const sendsMail = useSendsMail() && !center.isDemo;
  const names = format.list(families.map(({ name }) => name));
  async function send(): Promise<void> {
    const parentIds = families.map(({ parentId }) => parentId);
    const { reminded, alreadyToday, unreachable } = await api.call('POST /api/payment-history/reminders', {
      parentIds,
    });
    const caveats = [
      alreadyToday.length > 0 && text.alreadyToday(format.list(alreadyToday)),
      unreachable.length > 0 && text.unreachable(format.list(unreachable)),
    ].filter(Boolean);
    const outcome = text[sendsMail ? 'reminding' : 'reminded'](reminded.length);
    if (caveats.length > 0) tell([outcome, ...caveats].join(' '));
    else toast(outcome);
  }
  return (
    <ConfirmDialog
      title={text.remindTitle(families.length)}
      submitLabel={text.remindConfirm}
      onConfirm={send}
      onClose={onClose}
    >
      <p>{sendsMail ? text.remindHint(names) : text.remindInApp(names)}</p>
    </ConfirmDialog>
  );
}

function Lists({ families, tell }: { families: FamilyBalance[]; tell: Tell }) {
  const text = useText().balances;
  const format = useFormat();
  const [reminding, setReminding] = useState<FamilyBalance[]>();
  const late = families.filter(({ overdue }) => overdue > 0).toSorted((a, b) => b.overdue - a.overdue);
  const others = families.filter(({ overdue }) => overdue === 0);
  const lateTotal = format.money(sumEuros(late.map(({ overdue }) => overdue)));
  return (
    <>
      <Section
        title={text.overdue}
        hint={late.length > 0 ? text.overdueHint(lateTotal) : text.noneOverdue}
        actions={
          late.length > 1 && (
            <Button variant="primary" icon={BellRing} onClick={() => setReminding(late)}>
              {text.remindAll}
            </Button>
          )
        }
      >
        <Families families={late} onRemind={(family) => setReminding([family])} />
      </Section>
      <Section
        title={text.others}
        hint={
          others.length > 0
            ? text.othersHint(format.money(sumEuros(families.map(({ balance }) => balance))))
            : text.noOthers
        }
      >
        <Families families={others} />
      </Section>
      {reminding && (
        <ReminderDialog families={reminding} tell={tell} onClose={() => setReminding(undefined)} />
      )}
    </>
  );
}

export function Balances({ tell }: { tell: Tell }) {
  const sendsMail = useSendsMail();
  const balances = useQuery({
    ...balancesQuery,
    staleTime: 0,
    refetchInterval: ({ state }) =>
      sendsMail && state.data?.some(({ reminderMail }) => reminderMail === 'pending') ? 1500 : false,
  });
  return <Loaded query={balances}>{(families) => <Lists families={families} tell={tell} />}</Loaded>;
}

export function LateNotice() {
  const text = useText().balances;
  const { data: families = [] } = useQuery(balancesQuery);
  const late = families.filter(({ overdue }) => overdue > 0).length;
  const see = (
    <ButtonLink variant="quiet" className="-my-2" to="/payment-history?view=balances">
      {text.seeLate}
    </ButtonLink>
  );
  return (
    late > 0 && (
      <Notice tone="warn" action={see}>
        {text.late(late)}
      </Notice>
    )
  );
}

import { useQuery } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { daysBetween } from '#contract/days.ts';
import type { FamilyBalance } from '#contract/features/billing/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { sumEuros, type Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { useSendsMail } from '#web/ui/directory/accounts.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api, balancesQuery, opposite } from './api.ts';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';

function Family({ family, title, action }: { family: FamilyBalance; title: string; action?: ReactNode }) {
  const [text, format, { today, isAdmin }] = [useText().balances, useFormat(), useMe()];
  const { parentId, balance, overdue, advance, remindedOn, months } = family;
  const inWords = (amount: Euros) =>
    amount < 0 ? text.inCredit(format.money(opposite(amount))) : text.owes(format.money(amount));
  const notes = [
    overdue > 0 && overdue !== balance && capitalise(text.ofWhichLate(format.money(overdue))),
    advance > 0 && text.advance(format.money(advance)),
    isAdmin && overdue > 0 && remindedOn && text.remindedOn(format.longDate(remindedOn)),
  ].filter(Boolean);
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
      <div className="min-w-0 grow basis-64">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4 font-bold">
          <p className="min-w-0">{title}</p>
          <p className="tabular-nums">{balance === 0 ? text.settled : inWords(balance)}</p>
        </div>
        <ul className="text-sm text-quiet">
          {months.map(({ month, invoiceNumber, dueOn, isOverdue, balance: amount }) => (
            <li key={month} className="py-1">
              <Link
                className="link"
                to={`/payment-history?month=${month}${isAdmin ? `&parent=${parentId}` : ''}`}
              >
                {capitalise(format.month(month))}
              </Link>
              {invoiceNumber && ` · ${invoiceNumber}`} · {inWords(amount)}
              {dueOn && amount > 0 && (
                <>
                  {' · '}
                  {isOverdue ? (
                    <span className="font-semibold text-bad">{text.lateBy(daysBetween(dueOn, today))}</span>
                  ) : (
                    text.dueOn(format.longDate(dueOn))
                  )}
                </>
              )}
            </li>
          ))}
        </ul>
        {notes.length > 0 && <p className="text-sm text-quiet">{notes.join(' · ')}</p>}
      </div>
      {action}
    </div>
  );
}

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
          <Family
            family={family}
            title={family.name}
            action={
              onRemind && (
                <Button icon={BellRing} onClick={() => onRemind(family)}>
                  {text.remind}
                </Button>
              )
            }
          />
        </li>
      ))}
    </ul>
  );
}

function ReminderDialog({
  families,
  tell,
  onClose,
}: {
  families: FamilyBalance[];
  tell: Tell;
  onClose: () => void;
}) {
  const [text, format, { center }] = [useText().balances, useFormat(), useMe()];
  const sendsMail = useSendsMail() && !center.isDemo;
  const names = format.list(families.map(({ name }) => name));
  async function send(): Promise<void> {
    const parentIds = families.map(({ parentId }) => parentId);
    const { reminded, alreadyToday, unreachable } = await api.call('POST /api/payment-history/reminders', {
      parentIds,
    });
    await refresh();
    const caveats = [
      alreadyToday.length > 0 && text.alreadyToday(format.list(alreadyToday)),
      unreachable.length > 0 && text.unreachable(format.list(unreachable)),
    ].filter(Boolean);
    if (caveats.length > 0) tell([text.reminded(reminded.length), ...caveats].join(' '));
    else toast(text.reminded(reminded.length));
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
  const [text, format] = [useText().balances, useFormat()];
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
      <Section title={text.others} hint={others.length > 0 ? text.othersHint : text.noOthers}>
        <Families families={others} />
      </Section>
      {reminding && (
        <ReminderDialog families={reminding} tell={tell} onClose={() => setReminding(undefined)} />
      )}
    </>
  );
}

export function Balances({ tell }: { tell: Tell }) {
  const balances = useQuery({ ...balancesQuery, staleTime: 0 });
  return <Loaded query={balances}>{(families) => <Lists families={families} tell={tell} />}</Loaded>;
}

/** Beside any month: for an admin how many families are late, for a parent what is open on every month. */
export function BalanceNotice() {
  const [text, me] = [useText().balances, useMe()];
  const { data: families = [] } = useQuery({ ...balancesQuery, enabled: me.isAdmin || me.parentId !== null });
  if (me.isAdmin) {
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
  const [own] = families;
  return (
    own && (
      <section aria-label={text.own} className="card p-4 sm:px-5">
        <Family family={own} title={text.own} />
      </section>
    )
  );
}

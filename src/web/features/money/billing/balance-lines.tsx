import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { accountMonth } from '#contract/features/money/billing/account-wording.ts';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { daysBetween } from '#contract/days.ts';
import type { FamilyBalance } from '#contract/features/money/billing/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { opposite, sumEuros, type Euros } from '#contract/money.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useText } from './messages/index.ts';

const zero = sumEuros([]);
const settled = {
  parentId: '',
  balance: zero,
  overdue: zero,
  advance: zero,
  refundable: zero,
  remindedOn: null,
  months: [],
};

interface BalanceLinesProps {
  /** Left out when nothing is open. */
  family?: FamilyBalance;
  title: ReactNode;
  action?: ReactNode;
}

export function BalanceLines({ family, title, action }: BalanceLinesProps) {
  const language = useLanguage();
  const text = useText().balances;
  const format = useFormat();
  const [query] = useSearchParams();
  const { today, managesMoney } = useMe();
  const { parentId, balance, overdue, advance, refundable, remindedOn, months } = family ?? settled;
  const inWords = (amount: Euros) =>
    amount < 0
      ? text[refundable >= -balance ? 'overpaid' : 'inCredit'](format.money(opposite(amount)))
      : text.owes(format.money(amount));
  const notes = [
    overdue > 0 && overdue !== balance && capitalise(text.ofWhichLate(format.money(overdue))),
    advance > 0 && text.advance(format.money(advance)),
    managesMoney && overdue > 0 && family?.reminderMail === 'error' && text.reminderFailed,
    managesMoney && overdue > 0 && remindedOn && text.remindedOn(format.longDate(remindedOn)),
  ].filter(Boolean);
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
      <div className="min-w-0 grow basis-64">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4 font-bold">
          <p className="min-w-0">{title}</p>
          <p className="tabular-nums">{balance === 0 ? text.settled : inWords(balance)}</p>
        </div>
        <ul className="text-sm text-quiet">
          {months.map(({ month, invoiceNumber, dueOn, isOverdue, debitOn, balance: amount }) => (
            <li key={month} className="py-1">
              <Link
                className="link"
                to={
                  month === openingMonth
                    ? `?${new URLSearchParams({ ...Object.fromEntries(query), account: parentId })}`
                    : `/payment-history?month=${month}${managesMoney ? `&parent=${parentId}` : ''}`
                }
              >
                {capitalise(accountMonth(month, language))}
              </Link>
              {invoiceNumber && ` · ${invoiceNumber}`} · {inWords(amount)}
              {debitOn && ` · ${text.debitOn(format.longDate(debitOn))}`}
              {dueOn && amount > 0 && !debitOn && (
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

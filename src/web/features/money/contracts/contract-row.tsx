import type { Billing, Contract } from '#contract/features/money/contracts/endpoints.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';
import { ContractBadges, usePeriod, WeeklyHours } from './summary.tsx';

export function Cost({ billing: { tariff, price, parent } }: { billing: Billing }) {
  const text = useText();
  const { money } = useFormat();
  const rate = (tariff === 'per_day' ? text.perDay : text.perHour)(money(price.rate));
  const hasInstalments = price.instalments > 0;
  return (
    <div className="min-w-0 tabular-nums">
      <p className="text-base font-bold">{hasInstalments ? text.perMonth(money(price.instalment)) : rate}</p>
      <p className="text-quiet">
        {hasInstalments ? `${text.tariffs[tariff]} · ${rate}` : text.tariffs[tariff]}
      </p>
      {parent && <p className="text-quiet">{text.inNameOf(parent.name)}</p>}
    </div>
  );
}

export function ContractRow({ contract, onOpen }: { contract: Contract; onOpen: () => void }) {
  const text = useText();
  const period = usePeriod(contract);
  const { child, billing } = contract;
  return (
    <li className="grid items-start gap-x-6 gap-y-3 p-4 text-[15px] sm:px-6 xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)_minmax(0,5fr)_6rem]">
      <div className="flex min-w-0 gap-3">
        <Avatar id={child.id} name={child.name} />
        <div className="min-w-0">
          <h2 className="text-base font-bold">
            <PersonLink kind="child" {...child} />
          </h2>
          <p className="text-quiet tabular-nums">{period}</p>
        </div>
      </div>
      <div className="flex min-w-0 flex-col gap-1">
        <WeeklyHours weeks={contract.weeks} />
        <ContractBadges contract={contract} />
      </div>
      {billing && (
        <div className="flex items-end justify-between gap-3 xl:contents">
          <Cost billing={billing} />
          <Button className="shrink-0" aria-label={text.openOne(child.name, period)} onClick={onOpen}>
            {text.open}
          </Button>
        </div>
      )}
    </li>
  );
}

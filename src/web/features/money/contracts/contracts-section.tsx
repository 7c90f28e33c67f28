import { useQuery } from '@tanstack/react-query';
import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { Cost } from './contract-row.tsx';
import { useText } from './messages/index.ts';
import { ContractBadges, usePeriod, WeeklyHours } from './summary.tsx';

function Summary({ contract, isNamed }: { contract: Contract; isNamed: boolean }) {
  const text = useText();
  const period = usePeriod(contract);
  const { id, child, billing } = contract;
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 py-3 text-[15px]">
      <div className="flex min-w-0 grow basis-56 flex-col gap-1">
        <p className="font-semibold tabular-nums">{isNamed ? `${child.name} · ${period}` : period}</p>
        <WeeklyHours weeks={contract.weeks} />
        <ContractBadges contract={contract} />
      </div>
      {billing && (
        <>
          <div className="sm:w-44">
            <Cost billing={billing} />
          </div>
          <ButtonLink
            aria-label={text.openOne(child.name, period)}
            to={`/contracts?child=${child.id}&contract=${id}`}
          >
            {text.open}
          </ButtonLink>
        </>
      )}
    </li>
  );
}

/** The current contracts of a child, or of a family's children. */
export function ContractsSection({ childIds }: { childIds: string[] }) {
  const text = useText();
  const { managesMoney } = useMe();
  const childId = childIds.length === 1 ? childIds[0] : undefined;
  const query = useQuery({
    ...api.query('GET /api/contracts', { childId, period: 'current' }),
    select: (all) => all.filter(({ child }) => childIds.includes(child.id)),
  });
  if (childIds.length === 0 || (!managesMoney && !query.data?.length)) return null;
  const all = childId && (
    <ButtonLink variant="quiet" className="-my-2 -mr-2" to={`/contracts?child=${childId}`}>
      {text.summary.all}
    </ButtonLink>
  );
  return (
    <Section title={text.title} actions={all}>
      <Loaded query={query} skeleton={<Skeleton className="h-20" />}>
        {(contracts) =>
          contracts.length === 0 ? (
            <p className="text-quiet">{text.summary.none}</p>
          ) : (
            <ul className="-my-3 divide-y">
              {contracts.map((contract) => (
                <Summary key={contract.id} contract={contract} isNamed={!childId} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

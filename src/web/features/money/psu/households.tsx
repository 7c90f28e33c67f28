import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Users } from 'lucide-react';
import type { GuardianHousehold } from '#contract/features/money/psu/endpoints.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { ButtonLink, IconButton } from '#web/ui/button.tsx';
import { FoldedList } from '#web/ui/folded-list.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { inForceOn, useSummary } from './declarations.tsx';
import { HouseholdDialog } from './household-dialog.tsx';
import { useText } from './messages/index.ts';

function HouseholdRow({ household, onOpen }: { household: GuardianHousehold; onOpen: () => void }) {
  const text = useText();
  const format = useFormat();
  const summaryOf = useSummary();
  const { today } = useMe();
  const { parent, childNames, declarations, hourlyRate } = household;
  const current = inForceOn(declarations, today);
  const first = declarations[0];
  const pending = first ? text.from(format.longDate(first.from)) : text.households.undeclared;
  return (
    <li className="flex items-center gap-3 py-2.5">
      <div className="max-sm:hidden">
        <Avatar {...parent} />
      </div>
      <div className="min-w-0 grow">
        <p>
          <span className="mr-2 font-semibold">
            <PersonLink kind="parent" {...parent} />
          </span>{' '}
          <span className="text-sm text-quiet max-sm:block">{format.list(childNames)}</span>
        </p>
        <p className="text-sm text-quiet">{current ? summaryOf(current) : pending}</p>
      </div>
      {hourlyRate !== null && (
        <p className="shrink-0 font-bold tabular-nums">{text.anHour(format.money(hourlyRate))}</p>
      )}
      <IconButton
        icon={first ? Pencil : Plus}
        variant="secondary"
        label={text.households.of(parent.name)}
        onClick={onOpen}
      />
    </li>
  );
}

export function Households() {
  const { households: text, toReview } = useText();
  const query = useQuery(api.query('GET /api/households'));
  const [openId, open] = useAddressValue('household', { replace: true });
  const opened = query.data?.find(({ parent }) => parent.id === openId);
  const toParents = <ButtonLink to="/parent">{text.toParents}</ButtonLink>;

  return (
    <Section
      title={text.title}
      hint={text.hint}
      actions={<ButtonLink to="/caf/review">{toReview}</ButtonLink>}
    >
      <Loaded query={query} skeleton={<Skeleton className="h-136" />}>
        {(households) =>
          households.length === 0 ? (
            <EmptyState icon={Users} title={text.empty} text={text.emptyText} action={toParents} />
          ) : (
            <FoldedList
              name="q"
              items={households.toSorted((a, b) => rankOf(a) - rankOf(b))}
              namesOf={({ parent, childNames }) => [parent.name, ...childNames]}
            >
              {(household) => (
                <HouseholdRow
                  key={household.parent.id}
                  household={household}
                  onOpen={() => open(household.parent.id)}
                />
              )}
            </FoldedList>
          )
        }
      </Loaded>
      {opened && <HouseholdDialog key={openId} household={opened} onClose={() => open('')} />}
    </Section>
  );
}

/** Those who have declared come first. */
function rankOf({ declarations }: GuardianHousehold): number {
  return declarations.length > 0 ? 0 : 1;
}

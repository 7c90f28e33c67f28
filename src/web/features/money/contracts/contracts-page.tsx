import { useQuery } from '@tanstack/react-query';
import { FileSignature, Plus, CalendarSync } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import { fold } from '#contract/names.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { useLayout } from '#web/ui/layout-switch.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { api, type PricedContract } from './api.ts';
import { ContractRow } from './contract-row.tsx';
import { ContractTable } from './contract-table.tsx';
import { DetailDialog, type Change } from './detail-dialog.tsx';
import { EndDialog, ReopenDialog } from './end-dialog.tsx';
import { ContractForm } from './form/contract-form.tsx';
import { amendmentValues, newValues, offeredValues, renewalValues, type Values } from './form/values.ts';
import { useText } from './messages/index.ts';

const periods = ['current', 'past'] as const;
const isPriced = (contract: Contract): contract is PricedContract => contract.billing !== null;

interface ListProps {
  contracts: Contract[];
  search: string;
  empty: ReactNode;
  isTable: boolean;
  onOpen: (id: string) => void;
}

function List({ contracts, search, empty, isTable, onOpen }: ListProps) {
  const ui = useUiText();
  const found = contracts.filter(({ child, billing }) =>
    [child, billing?.parent].some((person) => person && fold(person.name).includes(fold(search))),
  );
  if (contracts.length === 0) return empty;
  if (found.length === 0) return <p className="text-quiet">{ui.list.noMatch}</p>;
  if (isTable) return <ContractTable contracts={found} onOpen={onOpen} />;
  return (
    <ul className="card divide-y">
      {found.map((contract) => (
        <ContractRow key={contract.id} contract={contract} onOpen={() => onOpen(contract.id)} />
      ))}
    </ul>
  );
}

export default function ContractsPage() {
  const text = useText();
  const ui = useUiText();
  const me = useMe();
  const language = useLanguage();
  const [childId] = useAddressValue('child');
  const [period, setPeriod] = useAddressChoice('period', periods);
  const [search, setSearch] = useAddressValue('q', { replace: true });
  const [openedId, open] = useAddressValue('contract', { replace: true });
  const [address, setAddress] = useSearchParams();
  const withUsualTariff = (values: Values): Values => ({
    ...values,
    tariff: me.center.billsBy ?? values.tariff,
  });
  const [editing, edit] = useState<{ initial: Values; amended?: Contract } | undefined>(() =>
    address.has('add') ? { initial: withUsualTariff(offeredValues(me.today, address)) } : undefined,
  );
  const [ending, setEnding] = useState<Contract>();
  const [reopening, setReopening] = useState<Contract>();
  const query = useQuery(api.query('GET /api/contracts', childId ? { childId } : { period }));
  const layout = useLayout(query.data?.length);
  const isTable = me.managesMoney && layout.isTable;
  const roster = useQuery({ ...api.query('GET /api/children'), enabled: me.managesMoney }).data;

  const child = roster?.find(({ id }) => id === childId);
  const childName = childId && (child ?? query.data?.[0]?.child)?.name;
  const opened = query.data?.filter(isPriced).find(({ id }) => id === openedId);

  function start(change: Change, contract: PricedContract): void {
    open('');
    if (change === 'end') setEnding(contract);
    else if (change === 'reopen') setReopening(contract);
    else if (change === 'renew') edit({ initial: renewalValues(contract, language) });
    else edit({ initial: amendmentValues(contract, me.today, language), amended: contract });
  }
  function closeForm(): void {
    edit(undefined);
    if (address.has('add')) setAddress({}, { replace: true });
  }

  function showSigned({ id, state }: Contract): void {
    closeForm();
    if (!childId) setPeriod(state === 'over' ? 'past' : 'current');
    open(id);
  }

  const actions = (
    <>
      {childId && <ButtonLink to="/contracts">{text.showAll}</ButtonLink>}
      {me.managesMoney && !childId && (
        <ButtonLink to="/contracts/renewal" icon={CalendarSync}>
          {text.renewAll}
        </ButtonLink>
      )}
      {me.managesMoney && (
        <Button
          variant="primary"
          icon={Plus}
          disabled={!roster}
          onClick={() => edit({ initial: withUsualTariff(newValues(me.today, child)) })}
        >
          {text.add}
        </Button>
      )}
    </>
  );
  const empty = (
    <EmptyState
      icon={FileSignature}
      title={text.empty[period]}
      text={text.empty[me.managesMoney ? 'admin' : 'other']}
    />
  );
  const reader = me.parentId ? 'parent' : 'nanny';

  return (
    <Page
      title={childName ? text.titleFor(childName) : text.title}
      tabTitle={text.title}
      subtitle={text.subtitles[me.managesMoney ? 'admin' : reader]}
      actions={(me.managesMoney || childId) && actions}
    >
      {!childId && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <RadioChips
            label={text.periods.label}
            hideLabel
            options={periods.map((value) => ({ value, label: text.periods[value] }))}
            value={period}
            onChange={setPeriod}
          />
          {me.managesMoney && (
            <SearchField
              label={ui.list.search}
              className="w-full sm:ml-auto sm:w-72"
              value={search}
              onChange={setSearch}
            />
          )}
          {me.managesMoney && layout.toggle}
        </div>
      )}
      <Loaded query={query}>
        {(contracts) => <List {...{ contracts, search, empty, isTable }} onOpen={open} />}
      </Loaded>
      {opened && (
        <DetailDialog
          contract={opened}
          isAmendable={me.managesMoney && Boolean(roster?.some(({ id }) => id === opened.child.id))}
          onChange={(change) => start(change, opened)}
          onClose={() => open('')}
        />
      )}
      {editing && roster && (
        <ContractForm {...editing} roster={roster} onSigned={showSigned} onClose={closeForm} />
      )}
      {reopening && <ReopenDialog contract={reopening} onClose={() => setReopening(undefined)} />}
      {ending && <EndDialog contract={ending} onClose={() => setEnding(undefined)} />}
    </Page>
  );
}

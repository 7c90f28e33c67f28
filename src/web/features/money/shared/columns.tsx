import type { Euros } from '#contract/money.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import type { Column } from '#web/ui/data-table.tsx';

/** Gives a function that makes a table's column of the amounts that its rows have under `key`. */
export function useMoneyColumn() {
  const format = useFormat();
  return <Key extends string>(key: Key, label: string): Column<Record<Key, Euros>> => ({
    key,
    label,
    isNumber: true,
    value: (row) => row[key],
    cell: (row) => format.money(row[key]),
  });
}

/** The first column of a table of payers. */
export function payerColumn(label: string): Column<{ parentId: string; name: string }> {
  return {
    key: 'name',
    label,
    value: ({ name }) => name,
    cell: ({ parentId, name }) => <PersonLink kind="parent" id={parentId} name={name} />,
  };
}

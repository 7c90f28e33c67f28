import { useState, type ReactNode } from 'react';
import { matches } from '#contract/names.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { Button } from './button.tsx';
import { useUiText } from './messages/index.ts';
import { SearchField } from './search-field.tsx';

const shownAtFirst = 6;

interface FoldedListProps<Item> {
  /** Keeps its search in the address. */
  name: string;
  items: Item[];
  /** What a search looks through. */
  namesOf: (item: Item) => string[];
  /** An `li`, with its key. */
  children: (item: Item) => ReactNode;
}

/** A long list starts folded, and can be searched. */
export function FoldedList<Item>({ name, items, namesOf, children }: FoldedListProps<Item>) {
  const text = useUiText().list;
  const [search, setSearch] = useAddressValue(name, { replace: true });
  const [typed, setTyped] = useState(search);
  const [isUnfolded, setUnfolded] = useState(false);
  const found = items.filter((item) => matches(typed, ...namesOf(item)));

  function type(value: string): void {
    setTyped(value);
    setSearch(value);
  }

  return (
    <>
      {(items.length > shownAtFirst || typed) && (
        <SearchField label={text.search} className="sm:max-w-xs" value={typed} onChange={type} />
      )}
      {found.length === 0 && <p className="text-quiet">{text.noMatch}</p>}
      <ul className="-my-2 divide-y empty:hidden">
        {found.slice(0, isUnfolded ? undefined : shownAtFirst).map((item) => children(item))}
      </ul>
      {found.length > shownAtFirst && (
        <Button
          variant="quiet"
          className="-mb-2"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? text.showFewer : text.showAll(found.length)}
        </Button>
      )}
    </>
  );
}

import { LayoutGrid, Table2 } from 'lucide-react';
import { useState } from 'react';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { Button } from './button.tsx';
import { useUiText } from './messages/index.ts';

const mostCards = 12;

/** Cards on a phone and for a short list, and otherwise a table, unless the address says which. */
export function useLayout(count = 0) {
  const text = useUiText().table;
  const [chosen, choose] = useAddressValue('layout', { replace: true });
  const [isWide] = useState(() => matchMedia('(min-width: 1024px)').matches);
  const isTable = chosen ? chosen === 'table' : isWide && count > mostCards;
  const toggle =
    count > 1 || chosen ? (
      <Button
        icon={isTable ? LayoutGrid : Table2}
        className={isTable ? 'shrink-0' : 'shrink-0 max-md:hidden'}
        onClick={() => choose(isTable ? 'cards' : 'table')}
      >
        {isTable ? text.cards : text.rows}
      </Button>
    ) : null;
  return { isTable, toggle };
}

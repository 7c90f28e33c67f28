import { useState } from 'react';
import { matches } from '#contract/names.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { ChildCard } from './child-card.tsx';
import { useText } from './messages/index.ts';
import type { Child } from './roster.ts';

export function UnplannedDialog({
  others,
  onOpen,
  onClose,
}: {
  others: Child[];
  onOpen: (child: Child) => void;
  onClose: () => void;
}) {
  const text = useText();
  const [search, setSearch] = useState('');
  const found = others.filter(({ name }) => matches(search, name));
  return (
    <Dialog title={text.unplanned} onClose={onClose}>
      {others.length > 6 && <SearchField label={text.search} value={search} onChange={setSearch} />}
      {found.length === 0 && <p className="text-quiet">{text.noMatch}</p>}
      <ul className="flex flex-col gap-2">
        {found.map((child) => (
          <ChildCard key={child.id} child={child} onOpen={() => onOpen(child)} onArrived={onClose} />
        ))}
      </ul>
    </Dialog>
  );
}

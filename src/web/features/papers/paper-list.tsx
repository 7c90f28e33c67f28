import { useState, type ReactNode } from 'react';
import type { Named } from '#contract/fields.ts';
import type { Euros } from '#contract/money.ts';
import { matches } from '#contract/names.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { SearchField } from '#web/ui/text-fields.tsx';
import { DownloadButton } from './download-button.tsx';
import { useText } from './messages/index.ts';

export interface Paper {
  key: string;
  person: Named;
  badge?: ReactNode;
  detail: string;
  amount: Euros;
  /** Names the document in full, for a screen reader. */
  label: string;
  download: () => Promise<void>;
}

function PaperRow({ paper, action }: { paper: Paper; action: string }) {
  const format = useFormat();
  return (
    <li className="flex items-center gap-3 py-2.5">
      <div className="max-sm:hidden">
        <Avatar {...paper.person} />
      </div>
      <div className="flex min-w-0 grow gap-x-4 max-sm:flex-col sm:items-center">
        <div className="min-w-0 grow">
          <p className="flex flex-wrap items-center gap-x-2 font-semibold">
            <span className="min-w-0">{paper.person.name}</span>
            {paper.badge}
          </p>
          <p className="text-sm text-quiet">{paper.detail}</p>
        </div>
        <p className="shrink-0 font-bold tabular-nums">{format.money(paper.amount)}</p>
      </div>
      <DownloadButton aria-label={paper.label} className="shrink-0" download={paper.download}>
        <span className="max-sm:hidden">{action}</span>
      </DownloadButton>
    </li>
  );
}

const shownAtFirst = 6;

/** A long list starts folded, and can be searched. `name` keeps its search in the address. */
export function PaperList({ name, papers, action }: { name: string; papers: Paper[]; action: string }) {
  const text = useText();
  const [search, setSearch] = useAddressValue(name, { replace: true });
  const [typed, setTyped] = useState(search);
  const [isUnfolded, setUnfolded] = useState(false);
  const found = papers.filter(({ label }) => matches(typed, label));

  function type(value: string): void {
    setTyped(value);
    setSearch(value);
  }

  return (
    <>
      {(papers.length > shownAtFirst || typed) && (
        <SearchField label={text.search} className="sm:max-w-xs" value={typed} onChange={type} />
      )}
      {found.length === 0 && <p className="text-quiet">{text.noMatch}</p>}
      <ul className="-my-2 divide-y empty:hidden">
        {found.slice(0, isUnfolded ? undefined : shownAtFirst).map((paper) => (
          <PaperRow key={paper.key} paper={paper} action={action} />
        ))}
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

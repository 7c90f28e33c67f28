import type { ReactNode } from 'react';
import type { Named } from '#contract/fields.ts';
import type { Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { FoldedList } from '#web/ui/folded-list.tsx';

export interface Paper {
  key: string;
  person: Named;
  badge?: ReactNode;
  detail: string;
  amount: Euros;
  /** Names the document in full, for a screen reader. */
  label: string;
  download: () => Promise<void>;
  otherAction?: ReactNode;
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
      {paper.otherAction}
    </li>
  );
}

/** `name` keeps its search in the address. */
export function PaperList({ name, papers, action }: { name: string; papers: Paper[]; action: string }) {
  return (
    <FoldedList name={name} items={papers} namesOf={({ label }) => [label]}>
      {(paper) => <PaperRow key={paper.key} paper={paper} action={action} />}
    </FoldedList>
  );
}

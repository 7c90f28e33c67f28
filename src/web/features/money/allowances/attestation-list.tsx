import { TriangleAlert } from 'lucide-react';
import type { Attestation } from '#contract/features/money/allowances/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { FoldedList } from '#web/ui/folded-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function AttestationRow({ month, parent, child, hours, cost, warnings }: Attestation) {
  const { cmg: text, inHours } = useText();
  const format = useFormat();
  const ids = { month, parentId: parent.id, childId: child.id };
  const details = [
    capitalise(format.month(month)),
    inHours(format.number(hours)),
    text.billedTo(parent.name),
  ];
  return (
    <li className="flex items-center gap-3 py-2.5">
      <div className="max-sm:hidden">
        <Avatar {...child} />
      </div>
      <div className="flex min-w-0 grow gap-x-4 max-sm:flex-col sm:items-center">
        <div className="min-w-0 grow">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1 font-semibold">
            <span className="min-w-0">
              <PersonLink kind="child" {...child} />
            </span>
            {warnings.map((warning) => (
              <Badge key={warning} tone="warn" icon={TriangleAlert}>
                {text.warnings[warning]}
              </Badge>
            ))}
          </p>
          <p className="text-sm text-quiet">{details.join(' · ')}</p>
        </div>
        <p className="shrink-0 font-bold tabular-nums">{format.money(cost)}</p>
      </div>
      <DownloadButton
        aria-label={text.of(child.name, format.month(month), parent.name)}
        className="shrink-0"
        download={() => api.download('GET /api/allowances/cmg/{month}/{parentId}/{childId}', ids)}
      >
        <span className="max-sm:hidden">{text.one}</span>
      </DownloadButton>
    </li>
  );
}

export function AttestationList({ attestations }: { attestations: Attestation[] }) {
  const text = useText().cmg;
  return (
    <>
      {attestations.some(({ warnings }) => warnings.length > 0) && <Notice tone="warn">{text.limits}</Notice>}
      <FoldedList name="cmg" items={attestations} namesOf={({ child, parent }) => [child.name, parent.name]}>
        {(it) => <AttestationRow key={`${it.month} ${it.parent.id} ${it.child.id}`} {...it} />}
      </FoldedList>
    </>
  );
}

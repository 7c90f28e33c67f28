import { isLive } from '#contract/features/office/admissions/rules.ts';
import { Ban, Pin } from 'lucide-react';
import { Badge } from '#web/ui/badge.tsx';
import type { Application } from '#contract/features/office/admissions/endpoints.ts';
import { useText } from './messages/index.ts';
import { statusTones, useRequestWords } from './request/wording.ts';

export function StatusBadges({ application }: { application: Application }) {
  const text = useText();
  const words = useRequestWords();
  const { status, declineCause, pin, offer, duplicates, guardians, matches } = application;
  const mayBeKnown =
    isLive(status) && guardians.some(({ knownId }, index) => !knownId && matches[index]?.length);
  return (
    <span className="flex flex-wrap gap-1">
      <Badge tone={statusTones[status]}>
        {declineCause ? text.causes[declineCause] : words.status(status)}
      </Badge>
      {offer?.isAgreed && <Badge tone="bad">{text.agreed}</Badge>}
      {pin && <Badge icon={pin === 'pinned' ? Pin : Ban}>{text.pins[pin]}</Badge>}
      {duplicates.length > 0 && <Badge tone="warn">{text.duplicate}</Badge>}
      {mayBeKnown && <Badge tone="warn">{text.mayBeKnown}</Badge>}
      {application.isUnconfirmed && <Badge tone="warn">{text.unconfirmed}</Badge>}
      {application.isSuggested && <Badge tone="good">{text.suggested}</Badge>}
    </span>
  );
}

/** "Commune 20 + Mois d'attente 4" */
export function useScoring() {
  const { criteria } = useText();
  return ({ scoring }: Application) =>
    scoring.map(({ criterion, points }) => `${criteria[criterion]} ${points}`).join(' + ');
}

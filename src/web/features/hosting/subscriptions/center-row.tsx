import { Pencil } from 'lucide-react';
import type { ListedCenter } from '#contract/features/hosting/subscriptions/endpoints.ts';
import { planNames } from '#contract/features/hosting/subscriptions/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

function Standing({ center: { plan, exemption, hasExpired, trialEndsOn } }: { center: ListedCenter }) {
  const text = useText();
  const format = useFormat();
  if (exemption) return <Badge>{text.centers.exempt}</Badge>;
  if (hasExpired) return <Badge tone="bad">{text.plan.expired}</Badge>;
  if (trialEndsOn) return <Badge tone="info">{text.centers.trialUntil(format.date(trialEndsOn))}</Badge>;
  return <Badge tone="good">{planNames[plan]}</Badge>;
}

export function CenterRow({ center, onChange }: { center: ListedCenter; onChange: () => void }) {
  const text = useText().centers;
  const format = useFormat();
  return (
    <li className="grid min-h-16 grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1 px-4 py-3 sm:px-5 lg:grid-cols-[1fr_1fr_12rem_8rem]">
      <div className="min-w-0 max-lg:col-span-2">
        <h2 className="font-bold">{center.name}</h2>
        <p className="text-sm text-quiet">{text.since(format.longDate(center.createdOn))}</p>
      </div>
      <ul className="min-w-0 text-[15px] max-lg:col-span-2">
        {center.admins.map(({ name, email }) => (
          <li key={email}>
            {name}
            <span className="block text-sm text-quiet">{email}</span>
          </li>
        ))}
      </ul>
      <p>
        <Standing center={center} />
      </p>
      {!center.exemption && (
        <Button variant="quiet" icon={Pencil} aria-label={text.changeOf(center.name)} onClick={onChange}>
          {text.change}
        </Button>
      )}
    </li>
  );
}

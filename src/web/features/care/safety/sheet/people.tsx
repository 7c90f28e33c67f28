import { Ban, Check, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Contact, SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { collectorsOf } from '#contract/features/care/safety/rules.ts';
import { Badge } from '#web/ui/badge.tsx';
import { useText } from '../messages/index.ts';
import { CallButton } from './call-button.tsx';

interface RowProps {
  person: Pick<Contact, 'name' | 'phone' | 'isBarred'>;
  mayCollect: boolean;
  relation: string | null;
  action?: ReactNode;
  children: ReactNode;
}

function Row({ person: { name, phone, isBarred }, mayCollect, relation, action, children }: RowProps) {
  const text = useText().people;
  return (
    <li className="flex flex-col gap-1.5 py-3 first:pt-0 last:pb-0">
      <div className="flex items-center gap-1">
        <div className="min-w-0 grow">
          <p className="font-bold">{name}</p>
          <p className="text-[15px] text-quiet">
            {relation && `${relation} · `}
            <span className="whitespace-nowrap tabular-nums">{phone ?? text.noPhone}</span>
          </p>
        </div>
        {action}
        {phone && <CallButton name={name} phone={phone} />}
      </div>
      <div className="flex flex-wrap gap-1.5">
        {isBarred && (
          <Badge tone="bad" icon={Ban}>
            {text.isBarred}
          </Badge>
        )}
        {mayCollect && (
          <Badge tone="good" icon={Check}>
            {text.mayCollect}
          </Badge>
        )}
        {children}
      </div>
    </li>
  );
}

export function People({
  sheet,
  actionFor,
}: {
  sheet: SafetySheet;
  actionFor?: (contact: Contact) => ReactNode;
}) {
  const text = useText().people;
  const { guardians, contacts } = sheet;
  const collectorIds = new Set(collectorsOf(sheet).map(({ id }) => id));
  if (guardians.length + contacts.length === 0) return <p className="text-quiet">{text.none}</p>;
  return (
    <>
      <ul className="divide-y">
        {guardians.map((guardian) => (
          <Row
            key={guardian.id}
            person={guardian}
            mayCollect={collectorIds.has(guardian.id)}
            relation={text.guardian}
          >
            {!guardian.authority && <Badge tone="warn">{text.noAuthority}</Badge>}
            {guardian.suspended && <Badge tone="warn">{text.suspended}</Badge>}
          </Row>
        ))}
        {contacts.map((contact) => (
          <Row
            key={contact.id}
            person={contact}
            mayCollect={collectorIds.has(contact.id)}
            relation={contact.relation}
            action={actionFor?.(contact)}
          >
            {contact.isEmergency && (
              <Badge tone="info" icon={Siren}>
                {text.emergency}
              </Badge>
            )}
          </Row>
        ))}
      </ul>
      {actionFor && contacts.length === 0 && (
        <p className="text-[15px] text-quiet">{text.noneButGuardians}</p>
      )}
    </>
  );
}

import {
  Cake,
  Camera,
  CameraOff,
  HeartHandshake,
  ShieldCheck,
  Sparkles,
  TriangleAlert,
  UsersRound,
} from 'lucide-react';
import type { Child, Guardian } from '#contract/features/people/children/endpoints.ts';
import { yesOrNo } from '#contract/features/people/children/rules.ts';
import { PersonLink, PersonLinks } from '#web/features/people/shared/person-link.tsx';
import { SectionBadge } from '#web/features/people/shared/sections/section-badge.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { MailLink, PhoneLink } from '#web/ui/contact-links.tsx';
import { Fact } from '#web/ui/person-card.tsx';
import { useText } from './messages/index.ts';
import { ageLabel, groupLabel, hasFile } from './wording.ts';

type Props = { child: Child };

/** Goes under the name. */
export function ChildSummary({ child }: Props) {
  const text = useText();
  const { today } = useMe();
  if (!hasFile(child)) return text.card.planningOnly;
  const { sexe, group } = child;
  return (
    <>
      {[ageLabel(text, child, today), sexe && text.sexes[sexe]].filter(Boolean).join(' · ')}{' '}
      {group && <span className="block">{groupLabel(text, group)}</span>}
    </>
  );
}

const consentTones = { yes: 'good', no: 'bad', unknown: 'warn' } as const;

export function ConsentBadge({ child: { photoConsent } }: Props) {
  const { states } = useText().consent;
  const answer = yesOrNo(photoConsent) ?? 'unknown';
  return (
    <Badge tone={consentTones[answer]} icon={photoConsent ? Camera : CameraOff}>
      {states[answer]}
    </Badge>
  );
}

export function ChildBadges({ child }: Props) {
  const { card: text, stay } = useText();
  const format = useFormat();
  const { today } = useMe();
  const { section, entryDate, exitDate } = child;
  const isGirl = child.sexe === 'feminin';
  return (
    <>
      {section && <SectionBadge {...section} />}
      {child.status === 'expected' ? (
        <Badge tone="info">
          {entryDate && entryDate > today ? stay.starts(format.date(entryDate)) : stay.expected}
        </Badge>
      ) : (
        <Badge tone={child.present ? 'good' : 'neutral'}>
          {text[child.present ? 'present' : 'absent'](isGirl)}
        </Badge>
      )}
      {exitDate && <Badge tone="warn">{stay.leaves(format.date(exitDate))}</Badge>}
      {hasFile(child) && <ConsentBadge child={child} />}
      {child.newThisMonth && (
        <Badge tone="info" icon={Sparkles}>
          {text.recent(isGirl)}
        </Badge>
      )}
    </>
  );
}

export function AllergiesFact({ child: { allergies } }: Props) {
  const text = useText().card;
  if (!allergies) {
    return (
      <Fact icon={ShieldCheck} label={text.allergies}>
        <span className="text-quiet">{text.noAllergies}</span>
      </Fact>
    );
  }
  return (
    <p className="-mx-2 flex gap-2.5 rounded-xl bg-peach px-2 py-1.5 text-[15px]">
      <TriangleAlert aria-hidden className="mt-[3px] size-4 shrink-0 text-accent" />
      <span className="min-w-0 whitespace-pre-line">
        <strong className="font-semibold">{text.allergies}</strong> {allergies}
      </span>
    </p>
  );
}

export function BirthFact({ child: { birthDate } }: Props) {
  const text = useText().card;
  const format = useFormat();
  return (
    <Fact icon={Cake} label={text.birthDate}>
      {birthDate ? format.date(birthDate) : <span className="text-quiet">{text.noBirthDate}</span>}
    </Fact>
  );
}

export function NanniesFact({ child }: Props) {
  const text = useText().card;
  if (child.section && child.childNannies.length === 0) return null;
  return (
    <Fact icon={HeartHandshake} label={text.nannies}>
      {child.childNannies.length > 0 ? (
        <PersonLinks kind="nanny" people={child.childNannies} />
      ) : (
        <span className="text-quiet">{text.noNanny}</span>
      )}
    </Fact>
  );
}

function GuardianLine({ guardian }: { guardian: Guardian }) {
  const text = useText().card;
  const format = useFormat();
  const { name, phone, email, share = 0, authority, suspended } = guardian;
  const notes = [
    share > 0 && share < 100 && format.percent(share),
    authority === false && text.noAuthority,
    suspended && text.suspended,
  ].filter(Boolean);
  return (
    <li>
      <span className="font-medium">
        <PersonLink kind="parent" id={guardian.parentId} name={name} />
      </span>
      {notes.length > 0 && <span className="text-sm text-quiet"> · {notes.join(' · ')}</span>}
      <div className="flex flex-wrap gap-x-3 text-sm leading-6">
        {phone && <PhoneLink phone={phone} />}
        {email && <MailLink email={email} />}
      </div>
    </li>
  );
}

export function GuardiansFact({ child }: Props) {
  const text = useText().card;
  const active = child.guardians?.filter(({ archived }) => !archived) ?? [];
  return (
    <Fact icon={UsersRound} label={text.guardians}>
      {active.length === 0 ? (
        <span className="text-quiet">{text.noGuardian}</span>
      ) : (
        <ul className="flex flex-col gap-2">
          {active.map((guardian) => (
            <GuardianLine key={guardian.parentId} guardian={guardian} />
          ))}
        </ul>
      )}
    </Fact>
  );
}

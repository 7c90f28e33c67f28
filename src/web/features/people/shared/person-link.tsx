import { Link } from 'react-router';
import type { Named } from '#contract/fields.ts';
import { isStaff, knowsFamilies } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';

const roots = { child: '/children', parent: '/families', nanny: '/nannies' };

export const pathOfPerson = (kind: keyof typeof roots, id: string) => `${roots[kind]}/${id}`;

/** Someone's name, which leads to their page. Parents have no page for each other, and the accounts lead to no child's. */
export function PersonLink({
  kind,
  id,
  name,
  hasAvatar,
}: Named & { kind: keyof typeof roots; hasAvatar?: boolean }) {
  const me = useMe();
  const link = !(kind === 'parent' ? knowsFamilies(me) : isStaff(me) || !me.managesMoney) ? (
    name
  ) : (
    <Link to={pathOfPerson(kind, id)} className="name-link">
      {name}
    </Link>
  );
  return hasAvatar ? (
    <span className="flex items-center gap-2">
      <Avatar id={id} name={name} size="tiny" />
      {link}
    </span>
  ) : (
    link
  );
}

export function PersonLinks({ kind, people }: { kind: keyof typeof roots; people: Named[] }) {
  return people.map(({ id, name }, rank) => (
    <span key={id}>
      {rank > 0 && ', '}
      <PersonLink kind={kind} id={id} name={name} />
    </span>
  ));
}

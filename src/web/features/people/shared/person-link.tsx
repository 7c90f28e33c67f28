import { Link } from 'react-router';
import type { Named } from '#contract/fields.ts';
import { isStaff, knowsFamilies } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';

const roots = { child: '/children', parent: '/families', nanny: '/nannies' };

export const pathOfPerson = (kind: keyof typeof roots, id: string) => `${roots[kind]}/${id}`;

/** Someone's name, which leads to their page. Parents cannot open each other's, nor finance a child's or a nanny's. */
export function PersonLink({
  kind,
  id,
  name,
  hasAvatar,
}: Named & { kind: keyof typeof roots; hasAvatar?: boolean }) {
  const me = useMe();
  const hasPage = kind === 'parent' ? knowsFamilies(me) : isStaff(me) || !me.managesMoney;
  const link = hasPage ? (
    <Link to={pathOfPerson(kind, id)} className="name-link">
      {name}
    </Link>
  ) : (
    name
  );
  if (!hasAvatar) return link;
  return (
    <span className="flex items-center gap-2">
      <Avatar id={id} name={name} size="tiny" />
      {link}
    </span>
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

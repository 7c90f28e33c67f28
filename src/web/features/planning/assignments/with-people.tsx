import { useFollowedChildren } from '#web/features/people/shared/followed-children.ts';
import { useQuery } from '@tanstack/react-query';
import { Baby, HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Named } from '#contract/fields.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog, type DialogProps } from '#web/ui/dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

export interface People {
  children: (Named & { childNannies: Named[] })[];
  nannies: Named[];
}

export function NobodyYet({ missing }: { missing: 'child' | 'nanny' }) {
  const text = useText();
  const { managesPlanning } = useMe();
  const isChild = missing === 'child';
  const action = managesPlanning && (
    <ButtonLink variant="primary" to={isChild ? '/children?add=1' : '/nannies?add=1'}>
      {text.setup[missing]}
    </ButtonLink>
  );
  return (
    <EmptyState
      icon={isChild ? Baby : HeartHandshake}
      title={text.nobody[missing]}
      text={managesPlanning ? text.nobody.addFirst : text.nobody.askAdmin}
      action={action}
    />
  );
}

interface WithPeopleProps extends Pick<DialogProps, 'title' | 'width' | 'onClose'> {
  /** For a form that brings its own child and nanny. */
  allowsNobody?: boolean;
  children: (people: People) => ReactNode;
}

/** Stands in for a planning form until the children and nannies that it offers are there. */
export function WithPeople({ allowsNobody, children: form, ...dialog }: WithPeopleProps) {
  const childrenQuery = useFollowedChildren();
  const nanniesQuery = useQuery(api.query('GET /api/nannies'));
  const { hasSections } = useMe().center;
  const children = childrenQuery.data?.filter((child) => child.editable);
  const nannies = nanniesQuery.data;
  if (children && nannies && (allowsNobody || (children.length > 0 && (hasSections || nannies.length > 0))))
    return form({ children, nannies });

  const skeleton = <Skeleton className="h-18" count={3} />;
  return (
    <Dialog {...dialog}>
      <Loaded query={childrenQuery} skeleton={skeleton}>
        {() => (
          <Loaded query={nanniesQuery} skeleton={skeleton}>
            {(team) => <NobodyYet missing={team.length === 0 && !hasSections ? 'nanny' : 'child'} />}
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}

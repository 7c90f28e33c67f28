import { useMe } from '#web/lib/session.ts';
import { toastError } from '#web/ui/toasts.tsx';
import { addressInCenter } from '#web/lib/center.ts';
import { Link } from 'react-router';
import type { MouseEvent, ReactNode } from 'react';
import { switchTo } from './api.ts';

interface CenterLinkProps {
  id: string;
  page?: string;
  className: string;
  children: ReactNode;
}

/** A page of one of the user's centres. Like any link, it can be opened in another tab. */
export function CenterLink({ id, page = '/dashboard', ...link }: CenterLinkProps) {
  const { centerId } = useMe();

  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    switchTo(id, page).catch(toastError);
  }

  return id === centerId ? (
    <Link to={page} {...link} />
  ) : (
    <Link to={addressInCenter(id, page)} onClick={follow} {...link} />
  );
}

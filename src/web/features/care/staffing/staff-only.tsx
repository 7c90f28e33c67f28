import type { ReactNode } from 'react';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { useText } from './messages/index.ts';

export function StaffOnly({ title, children }: { title: string; children: ReactNode }) {
  const text = useText();
  if (isStaff(useMe())) return children;
  return <ReservedPage title={title} reason={text.staffOnly} />;
}

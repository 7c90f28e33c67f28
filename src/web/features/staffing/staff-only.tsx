import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { isStaff, useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { useText } from './messages/index.ts';

export function StaffOnly({ title, children }: { title: string; children: ReactNode }) {
  const text = useText();
  if (isStaff(useMe())) return children;
  return (
    <Page title={title}>
      <EmptyState icon={Lock} title={text.staffOnly} />
    </Page>
  );
}

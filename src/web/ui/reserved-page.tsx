import { Lock } from 'lucide-react';
import { ButtonLink } from './button.tsx';
import { useUiText } from './messages/index.ts';
import { Page } from './page.tsx';
import { EmptyState } from './empty-state.tsx';

/** Stands in for a page that is for other roles. */
export function ReservedPage({ title, reason }: { title: string; reason: string }) {
  const home = <ButtonLink to="/dashboard">{useUiText().home}</ButtonLink>;
  return (
    <Page title={title}>
      <EmptyState icon={Lock} title={reason} action={home} />
    </Page>
  );
}

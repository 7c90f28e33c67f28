import { useText } from './messages/index.ts';
import { useSignOut } from '#web/features/identity/shared/sign-out/use-sign-out.tsx';
import { Setup } from './setup.tsx';
import type { ReactNode } from 'react';
import { Page } from '#web/ui/page.tsx';
import { LogOut, ShieldCheck } from 'lucide-react';
import { Button } from '#web/ui/button.tsx';

interface EnrolPageProps {
  heading: ReactNode;
  isOpen: boolean;
  onToggle: (isOpen: boolean) => void;
}

/** In place of every page, for someone whose centre requires a second factor that they lack. */
export default function EnrolPage({ heading, isOpen, onToggle }: EnrolPageProps) {
  const text = useText();
  const leaving = useSignOut();

  return (
    <main className="mx-auto flex max-w-md flex-col gap-8 px-5 py-10">
      <div>{heading}</div>
      <Page title={text.title} subtitle={text.required}>
        <Button variant="primary" icon={ShieldCheck} onClick={() => onToggle(true)}>
          {text.setup.open}
        </Button>
        <Button variant="quiet" icon={LogOut} busy={leaving.busy} onClick={() => leaving.run()}>
          {text.signOut}
        </Button>
      </Page>
      {isOpen && <Setup onClose={() => onToggle(false)} />}
      {leaving.warning}
    </main>
  );
}

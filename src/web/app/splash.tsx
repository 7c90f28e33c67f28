import { Logo } from '#web/ui/logo.tsx';
import { useUiText } from '#web/ui/messages/index.ts';

export function Splash() {
  const ui = useUiText();
  return (
    <output aria-busy className="flex min-h-dvh flex-col items-center justify-center gap-4 text-quiet">
      <Logo className="size-14 animate-pulse" />
      {ui.loading}
    </output>
  );
}

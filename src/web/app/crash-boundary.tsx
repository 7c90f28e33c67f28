import { CloudOff } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { useText } from './messages/index.ts';

export function Crash() {
  const { crash } = useText();
  const reload = (
    <Button variant="primary" onClick={() => location.reload()}>
      {crash.reload}
    </Button>
  );
  return (
    <div role="alert" className="mx-auto max-w-xl p-4 pt-16">
      <h1 className="sr-only">{crash.title}</h1>
      <EmptyState icon={CloudOff} title={crash.title} text={crash.text} action={reload} />
    </div>
  );
}

interface CrashBoundaryProps {
  fallback?: ReactNode;
  children: ReactNode;
}

/** Mostly catches a page whose code could not be fetched: offline, or after an upgrade. */
export class CrashBoundary extends Component<CrashBoundaryProps, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    const { fallback = <Crash />, children } = this.props;
    return this.state.hasCrashed ? fallback : children;
  }
}

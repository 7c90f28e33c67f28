import { Download } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button } from './button.tsx';
import { useAction } from './use-action.ts';

export function DownloadButton({
  download,
  ...button
}: { download: () => Promise<void> } & ComponentProps<typeof Button>) {
  const { busy, run } = useAction(download, { readsOnly: true });
  return <Button icon={Download} busy={busy} onClick={() => run()} {...button} />;
}

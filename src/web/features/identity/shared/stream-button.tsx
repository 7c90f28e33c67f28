import type { ComponentProps } from 'react';
import { queryClient } from '#web/lib/queries.ts';
import { meQuery } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { toast } from '#web/ui/toasts.tsx';

/**
 * For a large file, which the browser writes straight to the disk. It cannot tell the page of a refusal, so the
 * sign-in is checked first.
 */
export function StreamButton({
  url,
  started,
  ...button
}: { url: string; started?: string } & ComponentProps<typeof Button>) {
  async function download(): Promise<void> {
    await queryClient.fetchQuery({ ...meQuery, staleTime: 0 });
    Object.assign(document.createElement('a'), { href: url, download: '' }).click();
    if (started) toast(started);
  }
  return <DownloadButton download={download} {...button} />;
}

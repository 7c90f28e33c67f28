import { Suspense, useState } from 'react';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

const FitDialog = lazyWithTexts(() => import('./fit-dialog.tsx'));

export default function Questions() {
  const text = useText();
  const [settings, setSettings] = useState<CenterSettings>();
  const open = useAction(async () => setSettings(await api.call('GET /api/centers/settings')), {
    readsOnly: true,
  });
  return (
    <div className="print:hidden">
      <Notice
        action={
          <Button busy={open.busy} onClick={() => open.run()}>
            {text.answer}
          </Button>
        }
      >
        {text.invitation}
      </Notice>
      <Suspense>
        {settings && <FitDialog settings={settings} onClose={() => setSettings(undefined)} />}
      </Suspense>
    </div>
  );
}

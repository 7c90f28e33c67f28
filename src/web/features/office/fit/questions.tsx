import { useState } from 'react';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { FitDialog } from './fit-dialog.tsx';
import { useText } from './messages/index.ts';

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
      {settings && <FitDialog settings={settings} onClose={() => setSettings(undefined)} />}
    </div>
  );
}

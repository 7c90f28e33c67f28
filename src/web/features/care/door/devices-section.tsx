import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { refresh } from '#web/lib/queries.ts';
import { pairingMinutes } from '#contract/features/care/door/rules.ts';
import { limits } from '#contract/limits.ts';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import { Plus } from 'lucide-react';
import type { Named } from '#contract/fields.ts';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { CodeDialog } from './code-dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';
function AddDialog({ onClose }: { onClose: () => void }) {
  const text = useText();
  const [code, setCode] = useState<string>();
  const form = useForm({
    initial: { name: text.usualName },
    submit: async (values) => setCode((await api.call('POST /api/door-devices', values)).code),
  });
  if (code)
    return (
      <CodeDialog
        title={text.addDevice}
        code={code}
        hint={text.pairingHint(`${location.origin}/door`, pairingMinutes)}
        onClose={() => {
          onClose();
          void refresh();
        }}
      />
    );
  return (
    <FormDialog
      title={text.addDevice}
      width="narrow"
      form={form}
      submitLabel={text.getCode}
      onClose={onClose}
    >
      <TextField label={text.deviceName} required maxLength={limits.nameLength} {...form.field('name')} />
    </FormDialog>
  );
}

export function DevicesSection() {
  const text = useText();
  const format = useFormat();
  const { timeZone } = useMe().center;
  const [isAdding, setAdding] = useState(false);
  const [revoked, setRevoked] = useState<Named>();
  const query = useQuery({ ...api.query('GET /api/door-devices'), staleTime: 0 });
  return (
    <Section
      title={text.devices}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {text.addDevice}
        </Button>
      }
    >
      <Loaded query={query} skeleton={<Skeleton className="h-11" />}>
        {(devices) =>
          devices.length === 0 ? (
            <p className="text-quiet">{text.noDevice}</p>
          ) : (
            <ul className="divide-y">
              {devices.map((device) => (
                <li key={device.id} className="flex items-center justify-between gap-3 py-2">
                  <div className="min-w-0">
                    <p className="font-semibold">{device.name}</p>
                    <p className="text-sm text-quiet">
                      {device.lastSeenAt
                        ? text.seen(format.instant(device.lastSeenAt, timeZone))
                        : text.unpaired}
                    </p>
                  </div>
                  <Button variant="dangerQuiet" onClick={() => setRevoked(device)}>
                    {text.revoke}
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {isAdding && <AddDialog onClose={() => setAdding(false)} />}
      {revoked && (
        <ConfirmDialog
          title={text.revokeQuestion(revoked.name)}
          submitLabel={text.revoke}
          isDangerous
          onClose={() => setRevoked(undefined)}
          onConfirm={() => api.call('DELETE /api/door-devices/{id}', { id: revoked.id })}
        >
          <p>{text.revokeHint}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}

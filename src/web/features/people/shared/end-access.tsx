import { useState } from 'react';
import { toast } from '#web/ui/toasts.tsx';
import { UserRoundX } from 'lucide-react';
import type { Named } from '#contract/fields.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import { api } from './accounts.ts';
import { useDirectoryText } from './messages/index.ts';
/** All that an admin can do about a login that other centres have too. */
export function EndAccess({ id, name }: Named) {
  const text = useDirectoryText().signIn;
  const [isAsking, setAsking] = useState(false);
  const end = () => api.call('DELETE /api/users/{id}/access', { id }).then(() => toast(text.ended(name)));

  return (
    <>
      <Button variant="dangerQuiet" icon={UserRoundX} className="self-start" onClick={() => setAsking(true)}>
        {text.end}
      </Button>
      {isAsking && (
        <ConfirmDialog
          isDangerous
          title={text.end}
          submitLabel={text.end}
          onConfirm={end}
          onClose={() => setAsking(false)}
        >
          <p>{text.endHint(name)}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

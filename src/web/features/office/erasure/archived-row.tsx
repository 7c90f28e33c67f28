import { Clock, Eraser } from 'lucide-react';
import { useState } from 'react';
import type { ArchivedPerson, ErasurePreview } from '#contract/features/office/erasure/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { ErasureDialog } from './erasure-dialog.tsx';
import { useText } from './messages/index.ts';

export function ArchivedRow({ person }: { person: ArchivedPerson }) {
  const text = useText().retention;
  const format = useFormat();
  const { today } = useMe();
  const { id, kind, name, archivedOn, eraseOn, isWarned } = person;
  const [preview, setPreview] = useState<ErasurePreview>();
  const ask = useAction(() => api.call('GET /api/erasures/{id}', { id }).then(setPreview), {
    readsOnly: true,
  });

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-3">
      <div className="flex min-w-0 grow basis-64 items-center gap-3">
        <Avatar id={id} name={name} />
        <div className="min-w-0">
          <p className="font-semibold">{name}</p>
          <p className="text-sm text-quiet">
            {text.kinds[kind]} · {text.archivedOn(format.date(archivedOn))}
          </p>
        </div>
      </div>
      <div className="flex items-center justify-between gap-3 max-sm:w-full">
        <Badge tone={isWarned ? 'warn' : 'neutral'} icon={isWarned ? Clock : undefined}>
          {eraseOn < today ? text.waiting : text.eraseOn(format.date(eraseOn))}
        </Badge>
        <Button
          variant="dangerQuiet"
          icon={Eraser}
          aria-label={text.eraseNamed(name)}
          busy={ask.busy}
          onClick={() => ask.run()}
        >
          {text.erase}
        </Button>
      </div>
      {preview && <ErasureDialog person={person} preview={preview} onClose={() => setPreview(undefined)} />}
    </li>
  );
}

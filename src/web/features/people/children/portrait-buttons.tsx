import { ImageOff, ImagePlus } from 'lucide-react';
import { use } from 'react';
import type * as enrolment from '#contract/features/people/enrolment/endpoints.ts';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { client } from '#web/lib/api.ts';
import { PicturesContext } from '#web/ui/avatar.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { FileButton } from '#web/ui/file-button.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useText } from './messages/index.ts';

const api = client<typeof enrolment>();

export function PortraitButtons({ id }: { id: string }) {
  const text = useText().portrait;
  const hasOne = id in use(PicturesContext);
  const remove = useAction(() =>
    api.call('DELETE /api/children/{id}/portrait', { id }).then(() => toast(text.removed)),
  );
  const send = (form: FormData) =>
    api.upload('POST /api/children/{id}/portrait', form, { id }).then(() => toast(text.saved));
  return (
    <div className="flex gap-1">
      <FileButton
        icon={ImagePlus}
        accept="image/*"
        className="grow"
        megabytes={prescriptionMegabytes}
        send={send}
      >
        {hasOne ? text.change : text.add}
      </FileButton>
      {hasOne && <IconButton icon={ImageOff} label={text.remove} onClick={() => remove.run()} />}
    </div>
  );
}

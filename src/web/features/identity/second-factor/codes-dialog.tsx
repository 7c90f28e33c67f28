import { useText } from './messages/index.ts';
import { saveFile } from '#web/lib/api.ts';
import { Download } from 'lucide-react';
import { Dialog } from '#web/ui/dialog.tsx';
import { Button } from '#web/ui/button.tsx';

/** The recovery codes are shown once, so Escape and the backdrop ask first. */
export function CodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const text = useText().codes;
  const save = () => saveFile(new Blob([`${codes.join('\n')}\n`], { type: 'text/plain' }), text.fileName);
  const footer = (
    <>
      <Button icon={Download} onClick={save}>
        {text.save}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {text.kept}
      </Button>
    </>
  );

  return (
    <Dialog title={text.title} subtitle={text.hint} isDirty footer={footer} onClose={onClose}>
      <ul className="grid gap-x-6 gap-y-2 rounded-xl bg-sunken p-4 text-center font-mono text-[15px] sm:grid-cols-2">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </Dialog>
  );
}

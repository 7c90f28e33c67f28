import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { StreamButton } from '#web/features/identity/shared/stream-button.tsx';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { DeletionDialog } from './deletion-dialog.tsx';
import { useText } from './messages/index.ts';
import { RetentionSection } from './retention-section.tsx';

function OwnData() {
  const text = useText().own;
  const { managesCenter } = useMe();
  const download = useAction(() => api.download('GET /api/export/me'), { readsOnly: true });
  const button = (
    <Button
      variant={managesCenter ? 'secondary' : 'primary'}
      icon={Download}
      busy={download.busy}
      onClick={() => download.run()}
    >
      {text.download}
    </Button>
  );
  return (
    <Section title={text.title} hint={text.hint} actions={button}>
      {!managesCenter && <p className="text-sm text-quiet">{text.rights}</p>}
    </Section>
  );
}

function CenterExport() {
  const text = useText().center;
  const link = (
    <StreamButton url={api.url('GET /api/export/center')} started={text.started} variant="primary">
      {text.download}
    </StreamButton>
  );
  return (
    <Section title={text.title} hint={text.hint} actions={link}>
      <p className="text-sm text-quiet">{text.sensitive}</p>
    </Section>
  );
}

function CenterDeletion() {
  const text = useText().deletion;
  const { email, center, centerId, hasSecondFactor } = useMe();
  const [isOpen, setOpen] = useState(false);
  const button = (
    <Button
      variant="dangerQuiet"
      icon={Trash2}
      className="border border-bad/40"
      disabled={center.isDemo}
      onClick={() => setOpen(true)}
    >
      {text.open}
    </Button>
  );
  return (
    <Section title={text.title} hint={center.isDemo ? text.demo : text.hint} actions={button}>
      {isOpen && (
        <DeletionDialog
          email={email}
          centerName={center.name}
          centerId={centerId}
          needsCode={hasSecondFactor}
          onClose={() => setOpen(false)}
        />
      )}
    </Section>
  );
}

export default function DataPage() {
  const text = useText();
  const { managesCenter } = useMe();
  return (
    <div className="max-w-4xl">
      <Page
        title={text.title}
        subtitle={text.subtitles[managesCenter ? 'admin' : 'other']}
        backTo="/settings"
      >
        <div className="flex flex-col gap-4">
          {managesCenter && <CenterExport />}
          <OwnData />
          {managesCenter && <RetentionSection />}
          {managesCenter && <CenterDeletion />}
        </div>
      </Page>
    </div>
  );
}

import { CalendarDays, ClipboardList, FileSignature, Sun } from 'lucide-react';
import { useState } from 'react';
import { dayPath } from '#contract/features/care/daily-log/child-day.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import type { ChildDialogProps } from './api.ts';
import { useText } from './messages/index.ts';
import { SafetyLink } from './safety-link.tsx';
import { hasFile } from './wording.ts';

function OptionsDialog({ child, onClose }: ChildDialogProps) {
  const text = useText().space;
  return (
    <Dialog width="narrow" title={child.name} subtitle={text.question} onClose={onClose}>
      <div className="flex flex-col gap-2 *:min-h-14">
        <ButtonLink variant="primary" icon={CalendarDays} to={`/parent/child/${child.id}/schedule`}>
          {text.schedule}
        </ButtonLink>
        {hasFile(child) && (
          <>
            <ButtonLink icon={ClipboardList} to={`/parent/child/${child.id}/reports`}>
              {text.reports}
            </ButtonLink>
            <ButtonLink icon={Sun} to={dayPath(child.id)}>
              {text.day}
            </ButtonLink>
            <SafetyLink childId={child.id} />
          </>
        )}
      </div>
    </Dialog>
  );
}

function OptionsButton({ child }: { child: Child }) {
  const text = useText().space;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        icon={CalendarDays}
        aria-haspopup="dialog"
        className="print:hidden"
        onClick={() => setOpen(true)}
      >
        {text.options}
      </Button>
      {isOpen && <OptionsDialog child={child} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The way from a child's card to their planning, reports, day, safety sheet and contract. */
export function ChildLinks({ child, showsContract }: { child: Child; showsContract?: boolean }) {
  const text = useText().space;
  return (
    <>
      <OptionsButton child={child} />
      {hasFile(child) && <SafetyLink childId={child.id} />}
      {showsContract && (
        <ButtonLink icon={FileSignature} to={`/contracts?child=${child.id}`}>
          {text.contract}
        </ButtonLink>
      )}
    </>
  );
}

import { CalendarRange, CalendarSync, Plus, Printer } from 'lucide-react';
import { Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import type { Month } from '#contract/days.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { AssignmentDialog, BulkDialog, CalendarLinkDialog } from './lazy-dialogs.ts';
import { useText } from './messages/index.ts';
import { suggestedDay } from './rights.ts';

/* The buttons above a planning. */

function DialogButton({
  renderDialog,
  ...button
}: ComponentProps<typeof Button> & { renderDialog: (close: () => void) => ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      <Suspense>{isOpen && renderDialog(() => setOpen(false))}</Suspense>
    </>
  );
}

export function PlanButtons({ month, nannyId }: { month: Month; nannyId?: string }) {
  const text = useText();
  const date = suggestedDay(useMe(), month);
  return (
    <>
      <DialogButton
        icon={CalendarRange}
        renderDialog={(close) => <BulkDialog date={date} nannyId={nannyId} onClose={close} />}
      >
        {text.bulk.open}
      </DialogButton>
      <DialogButton
        variant="primary"
        icon={Plus}
        renderDialog={(close) => <AssignmentDialog date={date} nannyId={nannyId} onClose={close} />}
      >
        {text.plan}
      </DialogButton>
    </>
  );
}

/** The ways to take a planning elsewhere. Only its own nanny or family gets the link. */
export function TakeAwayButtons({ isOwn, children }: { isOwn: boolean; children?: ReactNode }) {
  const text = useText();
  const { center } = useMe();
  return (
    <div className="-mt-3 flex flex-wrap justify-end gap-x-2 max-sm:justify-center print:hidden">
      {children}
      {isOwn && !center.isDemo && (
        <DialogButton
          variant="quiet"
          icon={CalendarSync}
          renderDialog={(close) => <CalendarLinkDialog onClose={close} />}
        >
          {text.link.open}
        </DialogButton>
      )}
      <Button variant="quiet" icon={Printer} onClick={() => print()}>
        {text.print}
      </Button>
    </div>
  );
}

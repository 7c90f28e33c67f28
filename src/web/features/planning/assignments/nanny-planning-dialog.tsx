import { useState } from 'react';
import { monthOf } from '#contract/days.ts';
import type { Named } from '#contract/fields.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useText } from './messages/index.ts';
import { PlanningBoard } from './planning-board.tsx';

export default function NannyPlanningDialog({ nanny, onClose }: { nanny: Named; onClose: () => void }) {
  const text = useText();
  const me = useMe();
  const [month, setMonth] = useState(monthOf(me.today));
  const seesAll = me.managesPlanning || nanny.id === me.nannyId;
  const footer = seesAll && (
    <ButtonLink to={`/mon-planning?nanny=${nanny.id}&month=${month}`}>{text.mine.fullPage}</ButtonLink>
  );
  return (
    <Dialog
      title={text.planningOf(nanny.name)}
      subtitle={seesAll ? undefined : text.mine.sharedOnly}
      width="wide"
      footer={footer}
      onClose={onClose}
    >
      <div className="max-sm:-mx-3">
        <PlanningBoard month={month} onMonthChange={setMonth} nannyId={nanny.id} more={text.others} />
      </div>
    </Dialog>
  );
}

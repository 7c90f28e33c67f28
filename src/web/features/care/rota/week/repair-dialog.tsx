import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from '../messages/index.ts';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { gapText, shiftsText } from '#contract/features/care/rota/wording.ts';
import { changedDays, standingShifts } from '#contract/features/care/rota/rules.ts';
import type { Repair, RotaShift, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Lines } from '../lines.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Button } from '#web/ui/button.tsx';

interface RepairDialogProps {
  rota: RotaWeek;
  before: RotaShift[];
  repair: Repair;
  onApply: () => void;
  onClose: () => void;
}

export function RepairDialog({ rota, before, repair, onApply, onClose }: RepairDialogProps) {
  const text = useText().mend;
  const ui = useUiText();
  const format = useFormat();
  const language = useLanguage();
  const { today } = useMe();
  const nameOf = (nannyId: string) => rota.people.find(({ id }) => id === nannyId)?.name;
  const changes = changedDays(standingShifts(rota.people, before), repair.shifts);
  const gaps = repair.gaps.filter(({ date }) => date >= today);
  const footer = (
    <>
      <Button onClick={onClose}>{ui.cancel}</Button>
      {changes.length > 0 && (
        <Button variant="primary" onClick={onApply}>
          {text.apply}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={text.title} footer={footer} onClose={onClose}>
      <h3 className="font-bold">{changes.length > 0 ? text.changes(changes.length) : text.none}</h3>
      <Lines
        lines={changes.map(
          ({ nannyId, date, was, is }) =>
            `${nameOf(nannyId)}, ${format.day(date)} · ${shiftsText(was, language)} → ${shiftsText(is, language)}`,
        )}
      />
      {gaps.length > 0 && (
        <Notice tone="warn">
          <p className="font-semibold">{text.left}</p>
          <Lines lines={gaps.map((gap) => gapText(gap, language))} />
        </Notice>
      )}
      {changes.length + gaps.length > 0 && (
        <>
          <h3 className="font-bold">{text.couldCome}</h3>
          {repair.couldCome.length === 0 && <p className="text-quiet">{text.nobody}</p>}
          <Lines lines={repair.couldCome.map(({ name, date }) => `${name}, ${format.day(date)}`)} />
        </>
      )}
    </Dialog>
  );
}

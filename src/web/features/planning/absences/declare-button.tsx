import { useQuery } from '@tanstack/react-query';
import { CalendarOff, Clock, MessageSquareText, Send, X, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { Day } from '#contract/days.ts';
import type { Absence, Notice } from '#contract/features/planning/absences/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { DeclareDialog, type Subject } from './declare-dialog.tsx';
import { useText } from './messages/index.ts';
import { usePeriodText } from './period.tsx';

interface Line extends Pick<Absence, 'id' | 'note' | 'withdrawable'> {
  route: 'DELETE /api/absences/{id}' | 'DELETE /api/day-notices/{id}';
  icon: LucideIcon;
  firstDay: Day;
  what: string;
  when: string;
}

function useLines({ absences, notices }: { absences: Absence[]; notices: Notice[] }): Line[] {
  const { declare: text, reasons } = useText();
  const periodText = usePeriodText();
  return [
    ...absences.map((absence): Line => ({
      ...absence,
      route: 'DELETE /api/absences/{id}',
      icon: CalendarOff,
      what: `${text.kinds.absence} · ${reasons[absence.reason]}`,
      when: periodText(absence.firstDay, absence.lastDay),
    })),
    ...notices.map((notice): Line => ({
      ...notice,
      route: 'DELETE /api/day-notices/{id}',
      icon: notice.expectedAt ? Clock : MessageSquareText,
      firstDay: notice.date,
      what: notice.expectedAt ? text.delayUntil(notice.expectedAt) : text.kinds.note,
      when: periodText(notice.date),
    })),
  ].toSorted((a, b) => a.firstDay.localeCompare(b.firstDay));
}

function WithdrawDialog({ line, onClose }: { line: Line; onClose: () => void }) {
  const text = useText().declare;
  const me = useMe();
  async function withdraw(): Promise<void> {
    await api.call(line.route, { id: line.id });
    toast(text.withdrawn);
  }
  return (
    <ConfirmDialog
      title={text.withdrawTitle}
      submitLabel={text.withdraw}
      onConfirm={withdraw}
      onClose={onClose}
    >
      <p>{`${line.what}, ${line.when}.`}</p>
      {line.firstDay < me.today && !me.managesPlanning && <p className="text-quiet">{text.keepsPast}</p>}
    </ConfirmDialog>
  );
}

/** What has been declared for a child from today on, and the way to declare more. */
export function DeclareButton({ child }: { child: Subject }) {
  const { declare: text, quoted } = useText();
  const query = useQuery({
    ...api.query('GET /api/children/{id}/declarations', { id: child.id }),
    meta: follows('absences'),
  });
  const lines = useLines(query.data ?? { absences: [], notices: [] });
  const [isDeclaring, setDeclaring] = useState(false);
  const [withdrawing, setWithdrawing] = useState<Line>();

  return (
    <div className="flex w-full min-w-0 flex-col gap-2">
      {lines.length > 0 && (
        <ul aria-label={text.list(child.name)} className="flex flex-col gap-2">
          {lines.map((line) => (
            <li key={line.id} className="flex items-start gap-3 rounded-xl bg-sunken pr-1 pl-3">
              <line.icon aria-hidden className="mt-3 size-[18px] shrink-0 text-brand" />
              <div className="min-w-0 grow py-2.5 text-[15px] leading-snug">
                <p className="font-semibold">{line.what}</p>
                <p className="text-quiet">{capitalise(line.when)}</p>
                {line.note && <p className="mt-1 whitespace-pre-line">{quoted(line.note)}</p>}
              </div>
              {line.withdrawable && (
                <IconButton
                  icon={X}
                  label={text.withdrawOne(`${line.what}, ${line.when}`)}
                  className="mt-1"
                  onClick={() => setWithdrawing(line)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {query.isError && !query.data && <p className="text-sm text-quiet">{text.unavailable}</p>}
      <Button icon={Send} aria-label={text.buttonFor(child.name)} onClick={() => setDeclaring(true)}>
        {text.button}
      </Button>
      {isDeclaring && <DeclareDialog child={child} onClose={() => setDeclaring(false)} />}
      {withdrawing && <WithdrawDialog line={withdrawing} onClose={() => setWithdrawing(undefined)} />}
    </div>
  );
}

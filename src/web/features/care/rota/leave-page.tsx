import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { leaveNames } from '#contract/features/people/nannies/wording.ts';
import { gapText } from '#contract/features/care/rota/wording.ts';
import { follows } from '#web/lib/live.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { StaffLeave } from '#contract/features/care/rota/endpoints.ts';
import { Section } from '#web/ui/page.tsx';
import { RotaFrame } from './frame.tsx';
import { Pencil, Plus, Trash2, TreePalm } from 'lucide-react';
import { Notice } from '#web/ui/notice.tsx';
import { Lines } from './lines.tsx';
import { LeaveDialog } from './leave-dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { AnswerButtons } from '#web/features/planning/shared/requests.tsx';

const statusTones = { asked: 'warn', accepted: 'good', declined: 'neutral' } as const;

function Impact({ id }: { id: string }) {
  const text = useText().leave;
  const format = useFormat();
  const language = useLanguage();
  const query = useQuery({
    ...api.query('GET /api/staff-leave/{id}/impact', { id }),
    meta: follows('rota', 'planning'),
  });
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-12" />}>
      {({ gaps, shortDays }) =>
        gaps.length + shortDays.length === 0 ? (
          <Notice tone="good">{text.noImpact}</Notice>
        ) : (
          <Notice tone="warn">
            <Lines
              lines={[
                ...shortDays.map(({ date, left, required }) =>
                  text.short(capitalise(format.day(date)), left, required),
                ),
                ...gaps.map((gap) => gapText(gap, language)),
              ]}
            />
          </Notice>
        )
      }
    </Loaded>
  );
}

function EndDialog({ leave, onClose }: { leave: StaffLeave; onClose: () => void }) {
  const text = useText().leave;
  const form = useForm({
    initial: { lastDay: String(leave.lastDay ?? '') },
    submit: ({ lastDay }) =>
      api.call('PUT /api/staff-leave/{id}/end', { id: leave.id, lastDay }).then(() => onClose),
  });
  return (
    <FormDialog
      title={text.changeEnd}
      subtitle={leave.nanny.name}
      width="narrow"
      form={form}
      onClose={onClose}
    >
      <TextField label={text.lastDay} type="date" required min={leave.firstDay} {...form.field('lastDay')} />
    </FormDialog>
  );
}

function LeaveRow({ leave }: { leave: StaffLeave }) {
  const text = useText().leave;
  const ui = useUiText();
  const format = useFormat();
  const language = useLanguage();
  const { managesCare } = useMe();
  const [opened, open] = useState<'end' | 'remove'>();
  const { id, nanny, kind, firstDay, lastDay, status } = leave;
  const when = lastDay
    ? [...new Set([firstDay, lastDay])].map(format.longDate).join(' – ')
    : text.since(format.longDate(firstDay));
  const answer = (given: 'accepted' | 'declined') =>
    api.call('POST /api/staff-leave/{id}/answer', { id, status: given });
  const isToAnswer = managesCare && status === 'asked';
  const removal = managesCare ? ui.delete : text.withdraw;
  return (
    <li className="flex flex-col gap-3 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-3">
        <div className="min-w-0 grow basis-56">
          <p className="font-bold">
            {managesCare ? `${nanny.name} · ${leaveNames[language][kind]}` : leaveNames[language][kind]}
          </p>
          <p className="text-[15px] text-quiet">{capitalise(when)}</p>
        </div>
        {isToAnswer ? (
          <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
            <AnswerButtons onAccept={() => answer('accepted')} onDecline={() => answer('declined')} />
          </div>
        ) : (
          <div className="flex items-center gap-1">
            <Badge tone={statusTones[status]}>{text.statuses[status]}</Badge>
            {managesCare && status === 'accepted' && (
              <IconButton
                icon={Pencil}
                label={`${text.changeEnd} · ${nanny.name}, ${when}`}
                onClick={() => open('end')}
              />
            )}
            {(managesCare || status !== 'accepted') && (
              <IconButton
                icon={Trash2}
                label={`${removal} · ${nanny.name}, ${when}`}
                onClick={() => open('remove')}
              />
            )}
          </div>
        )}
      </div>
      {isToAnswer && <Impact id={id} />}
      {opened === 'end' && <EndDialog leave={leave} onClose={() => open(undefined)} />}
      {opened === 'remove' && (
        <ConfirmDialog
          title={removal}
          subtitle={`${nanny.name}, ${when}`}
          submitLabel={removal}
          isDangerous
          onConfirm={() => api.call('DELETE /api/staff-leave/{id}', { id })}
          onClose={() => open(undefined)}
        >
          {status === 'accepted' && <p>{text.removeHint}</p>}
        </ConfirmDialog>
      )}
    </li>
  );
}

function LeaveLists() {
  const text = useText().leave;
  const { managesCare } = useMe();
  const query = useQuery({ ...api.query('GET /api/staff-leave'), meta: follows('rota') });
  const titleOf = ({ status }: StaffLeave) => (managesCare && status === 'asked' ? text.toAnswer : text.all);
  return (
    <Loaded query={query}>
      {(all) =>
        all.length === 0 ? (
          <EmptyState icon={TreePalm} title={text.none} />
        ) : (
          [text.toAnswer, text.all].map((title) => {
            const rows = all.filter((leave) => titleOf(leave) === title);
            return (
              rows.length > 0 && (
                <Section key={title} title={title}>
                  <ul className="divide-y">
                    {rows.map((leave) => (
                      <LeaveRow key={leave.id} leave={leave} />
                    ))}
                  </ul>
                </Section>
              )
            );
          })
        )
      }
    </Loaded>
  );
}

export default function StaffLeavePage() {
  const text = useText().leave;
  const { managesCare } = useMe();
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {managesCare ? text.add : text.ask}
    </Button>
  );
  return (
    <RotaFrame title={managesCare ? text.title : text.ownTitle} actions={add}>
      <LeaveLists />
      {isAdding && <LeaveDialog onClose={() => setAdding(false)} />}
    </RotaFrame>
  );
}

import { useState } from 'react';
import type { Day } from '#contract/days.ts';
import {
  measureRanges,
  moods,
  nappies,
  portions,
  type EntryKind,
} from '#contract/features/care/daily-log/rules.ts';
import { logWords } from '#contract/features/care/daily-log/wording.ts';
import { limits } from '#contract/limits.ts';
import { now } from '#web/lib/clock.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useTime } from '#web/lib/use-time.ts';
import { Button } from '#web/ui/button.tsx';
import { CheckChips, optionsOf } from '#web/ui/choice-fields.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { useText } from './messages/index.ts';
import type { Child } from './roster.ts';
import { useActions, type Details } from './use-actions.ts';
import { useTimeField } from './use-time-field.ts';

interface Props {
  kind: EntryKind;
  date: Day;
  /** The children to choose from. When there is only one, that child is chosen already. */
  candidates: Child[];
  onClose: () => void;
}

const usualBottles = [90, 120, 150, 180, 210, 240];

/** Pressing an answer saves it: there is no further step. */
export function LogDialog({ kind, date, candidates, onClose }: Props) {
  const text = useText();
  const ui = useUiText();
  const format = useFormat();
  const time = useTime();
  const actions = useActions();
  const words = logWords[useLanguage()];
  const readTime = useTimeField(date);
  const [only] = useState(candidates.length === 1 ? candidates[0] : undefined);
  const [ids, setIds] = useState(only ? [only.id] : []);
  const [typedTime, setTypedTime] = useState<string>();
  const [amount, setAmount] = useState('');
  const [note, setNote] = useState('');
  const [errors, setErrors] = useState<Partial<Record<'ids' | 'time' | 'amount' | 'note', string>>>({});
  const chosen = candidates.filter(({ id }) => ids.includes(id));
  const asleep = chosen.filter(({ nap }) => nap);
  const awake = chosen.filter(({ nap }) => !nap);
  const allergic = kind === 'meal' || kind === 'bottle' ? chosen.filter(({ sheet }) => sheet.allergies) : [];
  const range = measureRanges[kind];

  function withTime(record: (at: string) => void, notBefore = ''): void {
    const present = now().toISOString();
    const at = typedTime === undefined ? present : readTime(typedTime, present);
    if (chosen.length === 0) return setErrors({ ids: text.chooseChild });
    if (!at) return setErrors({ time: text.notYet });
    if (at < notBefore) return setErrors({ time: text.napOrder });
    record(at);
    onClose();
  }

  function save(answer: string | null, details: Omit<Details, 'kind'> = {}): void {
    const what = [words.kinds[kind], answer].filter(Boolean).join(' · ');
    const all = { kind, ...details, note: note.trim() || null };
    withTime((at) => actions.log(kind === 'nap' ? awake : chosen, all, what, at));
  }

  function saveTyped(): void {
    if (!range) return note.trim() ? save(null) : setErrors({ note: ui.required });
    const value = Number(amount.replace(',', '.'));
    if (!(value >= range.min && value <= range.max))
      return setErrors({ amount: text.between(range.min, range.max) });
    if (kind === 'bottle') return save(`${Math.round(value)} ml`, { millilitres: Math.round(value) });
    return save(`${format.number(value)} °C`, { celsius: Math.round(value * 10) / 10 });
  }

  const answer = (label: string, details?: Omit<Details, 'kind'>) => ({
    label,
    press: () => save(label, details),
  });
  const fellAsleep = asleep
    .map(({ nap }) => nap?.at ?? '')
    .toSorted()
    .at(-1);
  const wake = {
    label: text.wakes,
    press: () => withTime((at) => actions.wake(asleep, at, note.trim()), fellAsleep),
  };
  const answers = {
    meal: portions.map((eaten) => answer(words.portions[eaten], { eaten })),
    bottle: usualBottles.map((millilitres) => answer(`${millilitres} ml`, { millilitres })),
    nap: [
      ...(awake.length > 0 || asleep.length === 0 ? [answer(text.sleeps)] : []),
      ...(asleep.length > 0 ? [wake] : []),
    ],
    nappy: nappies.map((nappy) => answer(words.nappies[nappy], { nappy })),
    mood: moods.map((mood) => answer(words.moods[mood], { mood })),
    temperature: [],
    note: [],
  }[kind];

  const footer = (
    <div className="flex w-full flex-wrap gap-2">
      {allergic.length > 0 && (
        <div className="max-h-32 w-full overflow-y-auto">
          <Notice tone="bad">
            {allergic.map(({ id, name, sheet }) => (
              <p key={id}>
                <strong>{name}</strong> · {text.allergy(sheet.allergies ?? '')}
              </p>
            ))}
          </Notice>
        </div>
      )}
      {answers.map(({ label, press }) => (
        <Button
          key={label}
          className={`min-h-14 grow ${kind === 'bottle' ? 'basis-1/4' : 'basis-2/5'}`}
          onClick={press}
        >
          {label}
        </Button>
      ))}
      {(answers.length === 0 || amount !== '') && (
        <Button variant="primary" className="min-h-14 w-full" onClick={saveTyped}>
          {ui.save}
        </Button>
      )}
    </div>
  );

  const everyone = candidates.filter(({ status }) => status === 'here' || status === 'expected');
  const hasEveryone = chosen.length > 0 && everyone.every(({ id }) => ids.includes(id));
  return (
    <Dialog
      title={words.kinds[kind]}
      subtitle={only?.name}
      footer={footer}
      isDirty={`${note}${amount}`.trim() !== ''}
      onClose={onClose}
    >
      {(!only || chosen.length === 0) && (
        <>
          <CheckChips
            label={text.children}
            options={optionsOf(candidates)}
            value={ids}
            error={ids.length === 0 ? errors.ids : undefined}
            onChange={setIds}
          />
          <Button
            variant="quiet"
            className="-my-2 -ml-4 self-start"
            onClick={() => setIds(hasEveryone ? [] : everyone.map(({ id }) => id))}
          >
            {hasEveryone ? text.nobody : text.everyone}
          </Button>
        </>
      )}
      <div className="grid grid-cols-2 gap-4">
        {range && (
          <TextField
            label={kind === 'bottle' ? text.otherAmount : text.degrees}
            inputMode="decimal"
            autoComplete="off"
            data-autofocus={(only && kind === 'temperature') || undefined}
            value={amount}
            error={errors.amount}
            onChange={setAmount}
            onKeyDown={({ key }) => key === 'Enter' && saveTyped()}
          />
        )}
        <TextField
          type="time"
          label={text.time}
          value={typedTime ?? time(now())}
          error={errors.time}
          onChange={setTypedTime}
        />
      </div>
      <TextArea
        label={words.kinds.note}
        hint={text.seenByFamily}
        optional={kind !== 'note'}
        rows={kind === 'note' ? 3 : 1}
        maxLength={limits.commentLength}
        data-autofocus={(only && kind === 'note') || undefined}
        value={note}
        error={errors.note}
        onChange={setNote}
      />
    </Dialog>
  );
}

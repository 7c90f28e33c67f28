import { useUiText } from '#web/ui/messages/index.ts';
import { useState } from 'react';
import { useForm } from '#web/ui/use-form.ts';
import { newId } from '#web/lib/ids.ts';
import { limits } from '#contract/limits.ts';
import { admissionLimits, isLive } from '#contract/features/office/admissions/rules.ts';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { Plus, X } from 'lucide-react';
import { FieldGroup, Form, SubmitButton } from '#web/ui/form.tsx';
import { type FamilyValues, type WishValues, familyValues, wishValues } from './values.ts';
import { FamilyFields, WishFields } from './fields.tsx';
import { Button } from '#web/ui/button.tsx';
import type {
  OwnRequest,
  RequestForm as Asked,
} from '#contract/features/office/admissions/family-endpoints.ts';
import { useText } from './messages/index.ts';

type Child = WishValues & { id: string };

export type Typed = FamilyValues & { children: Child[]; answers: { question: string; answer: string }[] };

interface RequestFormProps {
  asked: Asked;
  /** Left out for a new request. */
  saved?: OwnRequest;
  submit: (typed: Typed) => Promise<unknown>;
  onCancel?: () => void;
}

export function RequestForm({ asked, saved, submit, onCancel }: RequestFormProps) {
  const text = useText();
  const ui = useUiText();
  const [initial] = useState((): Typed => ({
    ...familyValues(saved),
    children: saved?.children
      .filter(({ status }) => isLive(status))
      .map((child) => ({ id: child.id, ...wishValues(child) })) ?? [{ id: newId(), ...wishValues() }],
    answers: asked.questions.map(({ label }) => ({
      question: label,
      answer: saved?.answers.find(({ question }) => question === label)?.answer ?? '',
    })),
  }));
  const form = useForm({ initial, submit });
  const { values, errors, set } = form;
  const { children, answers } = values;

  /** A twin or a sibling mostly has the same days. */
  function addChild(): void {
    const like = children.at(-1) ?? wishValues();
    set({
      children: [...children, { ...like, id: newId(), childName: '', hasDisability: false }],
      comesTogether: true,
    });
  }

  const actions = (
    <>
      <p className="text-sm text-quiet">{saved ? text.changeHint : text.privacy(asked.centerName)}</p>
      <div className="flex gap-2 *:grow">
        {onCancel && <Button onClick={onCancel}>{ui.cancel}</Button>}
        <SubmitButton form={form}>{saved ? ui.save : text.send}</SubmitButton>
      </div>
    </>
  );
  return (
    <div className="card p-4 sm:p-6 [&_form>fieldset:first-child]:mt-0 [&_form>fieldset:first-child]:border-0 [&_form>fieldset:first-child]:pt-0">
      <Form form={form} actions={actions}>
        {children.map((child, index) => (
          <FieldGroup key={child.id} title={children.length > 1 ? text.nthChild(index + 1) : text.child}>
            <WishFields
              at={`children.${index}.`}
              asksDisability={asked.asksDisability}
              values={child}
              errors={errors}
              onChange={(changes) => set({ children: children.with(index, { ...child, ...changes }) })}
            />
            {!saved && index > 0 && (
              <Button
                variant="quiet"
                icon={X}
                className="-ml-4 self-start"
                onClick={() => set({ children: children.toSpliced(index, 1) })}
              >
                {text.removeChild}
              </Button>
            )}
          </FieldGroup>
        ))}
        {!saved && children.length < admissionLimits.children && (
          <Button icon={Plus} className="self-start" onClick={addChild}>
            {text.addChild}
          </Button>
        )}
        <FamilyFields
          asksSingleParent={asked.asksSingleParent}
          hasSiblings={children.length > 1}
          leastGuardians={1}
          {...{ values, errors }}
          onChange={set}
        />
        <FieldGroup title={text.more}>
          {answers.map(({ question, answer }, index) => {
            const isRequired = asked.questions[index]?.isRequired;
            return (
              <TextField
                key={question}
                label={question}
                name={`answers.${index}`}
                required={isRequired}
                optional={!isRequired}
                maxLength={500}
                value={answer}
                error={errors[`answers.${index}`] || undefined}
                onChange={(next) => set({ answers: answers.with(index, { question, answer: next }) })}
              />
            );
          })}
          <TextArea
            label={text.comment}
            optional
            maxLength={limits.commentLength}
            {...form.field('comment')}
          />
        </FieldGroup>
      </Form>
    </div>
  );
}

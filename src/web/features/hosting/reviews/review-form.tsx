import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { bestRating } from '#contract/features/hosting/reviews/rules.ts';
import { limits } from '#contract/limits.ts';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextArea, TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { RatingField } from './stars.tsx';

export function ReviewForm() {
  const { form: text } = useText();
  const queries = useQueryClient();
  const [outcome, setOutcome] = useState<'published' | 'waiting'>();
  const form = useForm({
    refreshes: false,
    initial: { rating: bestRating, authorName: '', content: '' },
    async submit(values) {
      setOutcome(undefined);
      const { approved } = await api.call('POST /api/reviews', values);
      if (approved) await queries.invalidateQueries();
      form.reset();
      setOutcome(approved ? 'published' : 'waiting');
    },
  });

  return (
    <div className="card flex min-w-0 flex-col gap-4 self-start p-4 sm:p-6">
      <div>
        <h3 className="text-lg font-bold">{text.title}</h3>
        <p className="mt-0.5 text-[15px] text-quiet">{text.hint}</p>
      </div>
      <Form form={form} actions={<SubmitButton form={form}>{text.send}</SubmitButton>}>
        <RatingField {...form.field('rating')} />
        <TextField
          label={text.name}
          optional
          autoComplete="name"
          maxLength={limits.nameLength}
          {...form.field('authorName')}
        />
        <TextArea label={text.content} optional maxLength={limits.commentLength} {...form.field('content')} />
        {outcome && !form.isDirty && <Notice tone="good">{text[outcome]}</Notice>}
      </Form>
    </div>
  );
}

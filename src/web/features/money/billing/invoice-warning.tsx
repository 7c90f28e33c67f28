import { Suspense, useEffect, useState } from 'react';
import { onInvoicesQuestion, type InvoicesQuestion } from '#web/lib/api.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';

const WarningDialog = lazyWithTexts(() => import('./warning-dialog.tsx'));

/** Asks before any change that reaches an invoiced month, whichever page it comes from. */
export function InvoiceWarning() {
  const [questions, setQuestions] = useState<InvoicesQuestion[]>([]);
  useEffect(() => onInvoicesQuestion((asked) => setQuestions((all) => [...all, asked])), []);
  const [question] = questions;
  if (!question) return null;

  function answer(isAgreed: boolean): void {
    setQuestions((all) => all.filter((other) => other !== question));
    question?.answer(isAgreed);
  }

  return (
    <Suspense>
      <WarningDialog refusal={question.refusal} answer={answer} />
    </Suspense>
  );
}

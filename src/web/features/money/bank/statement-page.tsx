import { FileUp } from 'lucide-react';
import { useState, type DragEvent } from 'react';
import type { BankStatement } from '#contract/features/money/bank/endpoints.ts';
import { bankLimits } from '#contract/features/money/bank/rules.ts';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { messageOf } from '#web/lib/api.ts';
import { FileButton } from '#web/ui/file-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { StatementReview } from './statement-review.tsx';

/** The server keeps no label, so the page keeps the file, and has it read again after each decision. */
export default function StatementPage() {
  const text = useText().statement;
  const [shown, show] = useState<{ form: FormData; statement: BankStatement }>();
  const [failure, setFailure] = useState<string>();

  async function read(form: FormData): Promise<void> {
    setFailure(undefined);
    show({ form, statement: await api.upload('POST /api/bank-statements', form) });
  }

  const readOrSay = (form: FormData) => read(form).catch((error: unknown) => setFailure(messageOf(error)));

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    const form = new FormData();
    if (!file) return;
    form.set('file', file);
    void readOrSay(form);
  }

  const choice = (
    <FileButton
      variant={shown ? 'secondary' : 'primary'}
      accept=""
      megabytes={bankLimits.megabytes}
      send={read}
      onFailure={setFailure}
    >
      {text.choose}
    </FileButton>
  );
  return (
    <div onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <MoneyPage title={text.title} subtitle={text.subtitle} actions={shown && choice}>
        {failure && <Notice tone="bad">{failure}</Notice>}
        {shown ? (
          <StatementReview statement={shown.statement} readAgain={() => readOrSay(shown.form)} />
        ) : (
          <EmptyState
            icon={FileUp}
            title={text.drop}
            text={text.formats(bankLimits.megabytes)}
            action={choice}
          />
        )}
      </MoneyPage>
    </div>
  );
}

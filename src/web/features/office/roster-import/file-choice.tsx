import { Check, Download, FileSpreadsheet, Upload } from 'lucide-react';
import { useRef, useState, type DragEvent } from 'react';
import { importLimits, templateFormats } from '#contract/features/office/roster-import/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface ChoiceProps {
  onChoose: (file: File) => void;
}

export function FileButton({ onChoose, isFirst }: ChoiceProps & { isFirst?: boolean }) {
  const text = useText().file;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".xlsx,.xls,.ods,.csv,.tsv,.txt"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Emptied, so that the same file can be chosen again once corrected.
          target.value = '';
          if (file) onChoose(file);
        }}
      />
      <Button
        variant={isFirst ? 'primary' : 'secondary'}
        icon={Upload}
        onClick={() => picker.current?.click()}
      >
        {isFirst ? text.choose : text.change}
      </Button>
    </>
  );
}

function DropZone({ onChoose }: ChoiceProps) {
  const text = useText().file;
  const format = useFormat();
  const [isOver, setOver] = useState(false);

  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
  }
  function drop(event: DragEvent): void {
    hover(event);
    const [file] = event.dataTransfer.files;
    if (file) onChoose(file);
  }

  return (
    <div
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={drop}
      className={classes('grid rounded-2xl *:justify-center', isOver ? 'bg-sky/50' : 'bg-surface')}
    >
      <EmptyState
        icon={FileSpreadsheet}
        title={text.drop}
        text={`${text.limits(importLimits.megabytes, format.number(importLimits.rows))} ${text.promise}`}
        action={<FileButton isFirst onChoose={onChoose} />}
      />
    </div>
  );
}

function Template() {
  const text = useText().template;
  const download = useAction(
    (format: (typeof templateFormats)[number]) => api.download('GET /api/import/template', { format }),
    { readsOnly: true },
  );
  return (
    <Section title={text.title} hint={text.hint}>
      <ul className="flex flex-col gap-2 text-[15px]">
        {text.tips.map((tip) => (
          <li key={tip} className="flex gap-2">
            <Check aria-hidden className="mt-0.5 size-[18px] shrink-0 text-good" />
            {tip}
          </li>
        ))}
      </ul>
      <div className="mt-auto flex flex-wrap gap-2 *:grow">
        {templateFormats.map((format) => (
          <Button key={format} icon={Download} onClick={() => download.run(format)}>
            {text[format]}
          </Button>
        ))}
      </div>
    </Section>
  );
}

export function FileChoice({ onChoose }: ChoiceProps) {
  return (
    <div className="grid gap-6 lg:grid-cols-[3fr_2fr]">
      <DropZone onChoose={onChoose} />
      <Template />
    </div>
  );
}

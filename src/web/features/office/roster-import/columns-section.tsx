import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { columnsOf, isColumn, partsOf, titleOf } from '#contract/features/office/roster-import/columns.ts';
import type { Preview } from '#contract/features/office/roster-import/endpoints.ts';
import { dateOrders } from '#contract/features/office/roster-import/rules.ts';
import { useLanguage } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { Section } from '#web/ui/page.tsx';
import type { Choices } from './api.ts';
import { useText } from './messages/index.ts';

/** The columns of each person in use, and of one more of each kind. */
function offeredColumns({ columns }: Preview) {
  const used = columns.flatMap(({ column }) => (column && isColumn(column) ? [partsOf(column)] : []));
  return (['child', 'guardian', 'nanny'] as const).flatMap((subject) => {
    const last = Math.max(0, ...used.filter((parts) => parts.subject === subject).map(({ rank }) => rank));
    return Array.from({ length: last + 1 }, (_, index) => columnsOf(subject, index + 1)).flat();
  });
}

interface ColumnsProps {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function ColumnsSection({ preview, choices, onChange }: ColumnsProps) {
  const text = useText().columns;
  const language = useLanguage();
  const read = preview.columns.filter(({ column }) => column !== null);
  const [isOpen, setOpen] = useState(read.length < preview.columns.length || preview.problemCount > 0);
  const options = [
    { value: 'ignore', label: text.ignore },
    ...offeredColumns(preview).map((value) => ({ value, label: titleOf(value, language) })),
  ];
  const grid = 'grid gap-4 sm:grid-cols-2 lg:grid-cols-3 xl:grid-cols-4';

  const toggle = (
    <Button
      variant="quiet"
      icon={isOpen ? ChevronUp : ChevronDown}
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    >
      {isOpen ? text.hide : text.show}
    </Button>
  );
  return (
    <Section title={text.title} hint={text.hint(read.length, preview.columns.length)} actions={toggle}>
      {isOpen && (
        <div className={grid}>
          {preview.columns.map(({ letter, heading, sample, column }) => (
            <SelectField
              key={letter}
              label={text.label(letter, heading)}
              hint={text.sample(sample)}
              className="[&_p]:block [&_p]:truncate"
              options={options}
              value={choices.columns[letter] ?? column ?? 'ignore'}
              onChange={(chosen) =>
                onChange({ ...choices, columns: { ...choices.columns, [letter]: chosen } })
              }
            />
          ))}
        </div>
      )}
      <div className={`${grid} border-t pt-4`}>
        {preview.sheets.length > 1 && (
          <SelectField
            label={text.sheet}
            options={preview.sheets.map((value) => ({ value, label: value }))}
            value={choices.sheet ?? preview.sheet ?? ''}
            onChange={(sheet) => onChange({ ...choices, sheet, columns: {} })}
          />
        )}
        <SelectField
          label={text.dateOrder}
          options={dateOrders.map((value) => ({ value, label: text.dateOrders[value] }))}
          value={choices.dateOrder ?? 'day-first'}
          onChange={(dateOrder) => onChange({ ...choices, dateOrder })}
        />
      </div>
    </Section>
  );
}

import { ChangesSection } from './changes-section.tsx';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Baby, FileSpreadsheet, HeartHandshake, Users } from 'lucide-react';
import { useId, useState } from 'react';
import type { Outcome, Preview } from '#contract/features/office/roster-import/endpoints.ts';
import { ApiError, messageOf } from '#web/lib/api.ts';
import { useLanguage } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { api, formOf, queryOf, type Choices } from './api.ts';
import { ColumnsSection } from './columns-section.tsx';
import { Confirmation } from './confirmation.tsx';
import { FileButton } from './file-choice.tsx';
import { useText } from './messages/index.ts';
import { RemarksSection } from './remarks-section.tsx';
import { RowsSection } from './rows-section.tsx';
import { takeFocus } from './take-focus.ts';

/** The choices made for a file, with the preview that they were made on. */
export interface Kept {
  choices: Choices;
  preview: Preview;
}

/** The corrected file may have its columns elsewhere, so a choice follows its heading. */
function carriedOver({ choices, preview: former }: Kept, { columns }: Preview): Choices['columns'] {
  const keyOf = (all: Preview['columns'], { heading, letter }: Preview['columns'][number]) =>
    heading && all.filter((other) => other.heading === heading).length === 1
      ? heading
      : `${letter} ${heading}`;
  const chosen = new Map(
    former.columns.map((column) => [keyOf(former.columns, column), choices.columns[column.letter]]),
  );
  return Object.fromEntries(
    columns.flatMap((column) => {
      const choice = chosen.get(keyOf(columns, column));
      return choice ? [[column.letter, choice]] : [];
    }),
  );
}

interface ReviewProps {
  kept?: Kept;
  onKeep: (kept: Kept) => void;
  file: File;
  onChoose: (file: File) => void;
  onDone: (outcome: Outcome) => void;
}

/** The preview of one file. Give it a new React key for each file, which resets its choices. */
export function Review({ file, kept, onKeep, onChoose, onDone }: ReviewProps) {
  const text = useText();
  const language = useLanguage();
  const id = useId();
  const [choices, setChoices] = useState<Choices>({ columns: {}, dateOrder: kept?.choices.dateOrder });
  const [toCarry, setToCarry] = useState(kept);
  const query = useQuery({
    queryKey: ['POST /api/import/preview', id, language, choices],
    queryFn: () => api.upload('POST /api/import/preview', formOf(file), queryOf(choices)),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  const { data: preview, error } = query;
  if (toCarry && preview && !query.isPlaceholderData) {
    const { sheet } = toCarry.choices;
    if (sheet && sheet !== preview.sheet && preview.sheets.includes(sheet)) setChoices({ ...choices, sheet });
    else {
      setChoices({ ...choices, columns: carriedOver(toCarry, preview) });
      setToCarry(undefined);
    }
  }
  function choose(chosen: Choices): void {
    setChoices(chosen);
    if (preview) onKeep({ choices: chosen, preview });
  }
  const isWorthRetrying = error instanceof ApiError && ![400, 413, 415].includes(error.status);

  async function confirm(invite: boolean): Promise<void> {
    const options = { ...queryOf(choices), invite: String(invite) };
    onDone(await api.upload('POST /api/import', formOf(file), options));
  }

  return (
    <>
      <div className="card flex flex-wrap items-center gap-3 p-3 sm:pl-6">
        <FileSpreadsheet aria-hidden className="size-6 shrink-0 text-brand" />
        <p ref={takeFocus} tabIndex={-1} className="min-w-0 grow basis-40 font-semibold outline-none">
          {file.name}
        </p>
        <FileButton onChoose={onChoose} />
      </div>
      {error && (
        <Notice
          tone="bad"
          action={isWorthRetrying && <Button onClick={() => void query.refetch()}>{text.file.retry}</Button>}
        >
          {messageOf(error)}
        </Notice>
      )}
      <div aria-busy={query.isFetching} className="flex flex-col gap-6 empty:hidden">
        {query.isPending && <Skeleton count={2} />}
        {preview && (
          <>
            <StatTiles
              stats={[
                { label: text.added.children, value: preview.added.children, icon: Baby, pastel: 'sky' },
                { label: text.added.parents, value: preview.added.parents, icon: Users, pastel: 'peach' },
                {
                  label: text.added.nannies,
                  value: preview.added.nannies,
                  icon: HeartHandshake,
                  pastel: 'mint',
                },
              ]}
            />
            <output className="sr-only">{text.remarks.problems(preview.problemCount)}</output>
            <RemarksSection kind="problems" remarks={preview.problems} total={preview.problemCount} />
            <RemarksSection kind="warnings" remarks={preview.warnings} total={preview.warningCount} />
            <ColumnsSection preview={preview} choices={choices} onChange={choose} />
            <RowsSection rows={preview.rows} />
            <ChangesSection
              changes={preview.changes}
              isAsked={choices.complete !== undefined}
              onChange={(isAsked) => choose({ ...choices, complete: isAsked ? 'true' : undefined })}
            />
            <Confirmation
              preview={preview}
              isOutdated={query.isPlaceholderData}
              changes={choices.complete ? preview.changes.length : 0}
              onConfirm={confirm}
            />
          </>
        )}
      </div>
    </>
  );
}

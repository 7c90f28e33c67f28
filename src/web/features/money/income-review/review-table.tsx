import { useText } from './messages/index.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { refresh } from '#web/lib/queries.ts';
import { moveAlong } from '#web/lib/grid-keys.ts';
import { maxChildren, monthlyOf, psuRate, scaleInCents } from '#contract/features/money/psu/rules.ts';
import { limits } from '#contract/limits.ts';
import { api } from './api.ts';
import { amountPattern, amountText, parseAmount } from '#web/lib/amounts.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { Submission } from './submission.tsx';
import type { Scale } from '#contract/features/money/psu/endpoints.ts';
import type { ReviewRow } from '#contract/features/money/income-review/endpoints.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { FileText } from 'lucide-react';
import { type Euros, toCents, toEuros } from '#contract/money.ts';
import { type Day, daysOfYear } from '#contract/days.ts';
import { Badge } from '#web/ui/badge.tsx';

type Cells = Record<'resources' | 'children' | 'disabledChildren', string>;

/** With the row as it was when the typing began. */
type Typed = Cells & { seen: ReviewRow['after'] };

const unknown = '?';

function figuresOf({ resources, children, disabledChildren }: Cells) {
  return {
    yearlyResources: resources.trim() === unknown ? null : parseAmount(resources),
    children: Number(children),
    disabledChildren: Number(disabledChildren),
  };
}

const isAmount = (typed: string) => typed.trim() === unknown || new RegExp(`^${amountPattern}$`).test(typed);

/** Nothing while the row is half typed. */
function priceOf(cells: Cells, { kind, rows }: Scale, day: Day): Euros | undefined {
  const { yearlyResources, ...counts } = figuresOf(cells);
  if (
    !isAmount(cells.resources) ||
    (yearlyResources ?? 0) > 12 * limits.euros ||
    !(counts.children >= 1 && counts.disabledChildren >= 0)
  )
    return undefined;

  const monthlyResources = yearlyResources === null ? null : monthlyOf(toCents(yearlyResources));
  return toEuros(psuRate(scaleInCents(rows), kind, { ...counts, monthlyResources }, day).hourlyRate);
}

const grid = 'grid-cols-[2fr_1fr_1fr] gap-2 md:grid-cols-[1fr_10rem_5.5rem_5.5rem_11rem]';

export function ReviewTable({ year, rows, scale }: { year: number; rows: ReviewRow[]; scale: Scale }) {
  const text = useText();
  const format = useFormat();
  const language = useLanguage();
  const written = (resources: Euros | null) =>
    resources === null ? unknown : amountText(resources, language);
  const filledOf = (typed: Record<string, Typed>) =>
    Object.entries(typed).filter(([, { resources }]) => resources.trim() !== '');

  const form = useForm({
    initial: { typed: {} as Record<string, Typed> },
    check: ({ typed }) =>
      Object.fromEntries(
        filledOf(typed).flatMap(([id, cells]) => [
          [`typed.${id}.resources`, !isAmount(cells.resources) && text.notAnAmount],
          [
            `typed.${id}.disabledChildren`,
            Number(cells.disabledChildren) > Number(cells.children) && text.tooManyDisabled,
          ],
        ]),
      ),
    async submit({ typed }) {
      const households = filledOf(typed).map(([parentId, cells]) => ({
        parentId,
        ...figuresOf(cells),
        seen: cells.seen,
      }));
      try {
        await api.call('PUT /api/income-reviews/{year}', { year, households });
      } catch (error) {
        // The rows that someone else has changed show their figures, and the others keep what was typed.
        const latest = await api.call('GET /api/income-reviews/{year}', { year });
        const isUnchanged = ([id, { seen }]: [string, Typed]) =>
          JSON.stringify(seen) === JSON.stringify(latest.find(({ parent }) => parent.id === id)?.after);
        form.set({ typed: Object.fromEntries(Object.entries(typed).filter(isUnchanged)) });
        await refresh();
        throw error;
      }
      toast(text.saved(households.length));
      return () => form.set({ typed: {} });
    },
  });
  const { typed } = form.values;
  const count = filledOf(typed).length;

  function line(row: ReviewRow) {
    const { parent, childNames, before, after, isTold } = row;
    const { children = childNames.length, disabledChildren = 0 } = after ?? before ?? {};
    const cells = typed[parent.id] ?? {
      resources: after ? written(after.yearlyResources) : '',
      children: String(children),
      disabledChildren: String(disabledChildren),
      seen: after,
    };
    const cell = (key: keyof Cells) => ({
      label: text.of(text[key], parent.name),
      hideLabel: true,
      name: `typed.${parent.id}.${key}`,
      error: form.errors[`typed.${parent.id}.${key}`] || undefined,
      value: cells[key],
      'data-column': key,
      onKeyDown: moveAlong,
      onChange: (value: string) =>
        form.set({
          typed: {
            ...typed,
            [parent.id]: {
              ...cells,
              [key]: value.includes('=') && before ? written(before.yearlyResources) : value,
            },
          },
        }),
    });
    const price = priceOf(cells, scale, after?.from ?? daysOfYear(year).start);
    return (
      <li key={parent.id} className={`grid items-center py-2 ${grid}`}>
        <div className="min-w-0 max-md:col-span-full">
          <p className="font-semibold">
            <PersonLink kind="parent" {...parent} />{' '}
            <Badge tone={after ? 'good' : 'warn'}>
              {isTold ? text.told : after ? text.reviewed : text.toDo}
            </Badge>
          </p>
          <p className="text-sm text-quiet">{format.list(childNames)}</p>
        </div>
        <TextField {...cell('resources')} inputMode="decimal" autoComplete="off" after="€" />
        <TextField {...cell('children')} type="number" min={1} max={maxChildren} required />
        <TextField {...cell('disabledChildren')} type="number" min={0} max={maxChildren} />
        <p className="flex items-center justify-end gap-1 tabular-nums max-md:col-span-full">
          <span className="text-quiet">{before ? format.money(before.hourlyRate) : '–'} →</span>{' '}
          <strong>{price === undefined ? '…' : format.money(price)}</strong>
          {after && !typed[parent.id] && (
            <IconButton
              icon={FileText}
              label={text.of(text.letter, parent.name)}
              onClick={() => letter.run(parent.id)}
            />
          )}
        </p>
        <Submission row={row} />
      </li>
    );
  }

  const letter = useAction(
    (parentId: string) =>
      api.download('GET /api/income-reviews/{year}/letters/{parentId}', { year, parentId }),
    { readsOnly: true },
  );
  const submit = (
    <SubmitButton form={form} disabled={count === 0} className="sm:self-end">
      {text.save(count)}
    </SubmitButton>
  );
  return (
    <div className="card p-4 sm:p-6">
      <Form form={form} actions={submit}>
        <p className="text-sm text-quiet">{text.resourcesHint}</p>
        <div
          aria-hidden
          className={`-mb-2 grid items-end text-[13px] leading-tight font-semibold text-quiet ${grid}`}
        >
          <span className="max-md:hidden">{text.household}</span>
          <span>{text.resources}</span>
          <span>{text.children}</span>
          <span>{text.disabledChildren}</span>
          <span className="text-right max-md:hidden">{text.price}</span>
        </div>
        <ul className="divide-y border-y">{rows.map(line)}</ul>
      </Form>
    </div>
  );
}

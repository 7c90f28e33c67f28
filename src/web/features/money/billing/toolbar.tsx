import { ChevronLeft, ChevronRight, Download, FileArchive, FileSpreadsheet, Printer } from 'lucide-react';
import { addMonths, isFinished, monthNumberOf, toMonth, yearOf, type Month } from '#contract/days.ts';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { joinName } from '#contract/names.ts';
import { StreamButton } from '#web/features/identity/shared/stream-button.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { including, optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api, pathOf } from './api.ts';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';
import { useInvoiceDownload } from './use-invoice-download.ts';

export function MonthSelectors({ month, onChange }: { month: Month; onChange: (month: Month) => void }) {
  const text = useText().toolbar;
  const format = useFormat();
  const { today } = useMe();
  const year = yearOf(month);
  const number = monthNumberOf(month);
  const months = Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1),
    label: capitalise(format.monthName(toMonth(year, index + 1))),
  }));
  // The arrows reach older invoices than the five years on offer.
  const years = [...new Set([-2, -1, 0, 1, 2].map((offset) => yearOf(today) + offset)).add(year)]
    .toSorted((a, b) => a - b)
    .map((it) => ({ value: String(it), label: String(it) }));
  return (
    <div className="flex min-w-0 items-center gap-1 max-sm:-mx-3 max-sm:grow sm:-ml-3">
      <IconButton icon={ChevronLeft} label={text.previous} onClick={() => onChange(addMonths(month, -1))} />
      <SelectField
        label={text.month}
        hideLabel
        className="grow max-[359px]:[&_select]:pr-2 max-[359px]:[&_svg]:hidden sm:w-40"
        options={months}
        value={String(number)}
        onChange={(chosen) => onChange(toMonth(year, Number(chosen)))}
      />
      <SelectField
        label={text.year}
        hideLabel
        className="w-24 shrink-0"
        options={years}
        value={String(year)}
        onChange={(chosen) => onChange(toMonth(Number(chosen), number))}
      />
      <IconButton icon={ChevronRight} label={text.next} onClick={() => onChange(addMonths(month, 1))} />
    </div>
  );
}

interface Chosen {
  statements: Statement[];
  /** Empty for every parent. */
  parentId: string;
}

export function ParentFilter({
  statements,
  parentId,
  onChange,
}: Chosen & { onChange: (id: string) => void }) {
  const text = useText().toolbar;
  const payers = statements.map(({ parent }) => ({ id: parent.id, name: joinName(parent) }));
  const options = optionsOf(
    including(payers, parentId ? { id: parentId, name: text.otherParent } : undefined),
  );
  return (
    <SelectField
      label={text.parent}
      hideLabel
      className="w-full sm:w-64"
      placeholder={text.everyParent}
      options={options}
      value={parentId}
      onChange={onChange}
    />
  );
}

export function Exports({ month, statements, parentId, tell }: Chosen & { month: Month; tell: Tell }) {
  const { toolbar: text, errors } = useText();
  const me = useMe();
  const invoice = useInvoiceDownload(tell);
  const csv = useAction(
    () =>
      api.download('GET /api/payment-history/{year}/{month}/export', {
        ...pathOf(month),
        parentId: statements.some(({ parent }) => parent.id === parentId) ? parentId : undefined,
      }),
    { readsOnly: true },
  );

  const payerId = me.managesMoney ? parentId : me.parentId;
  const statement = statements.find(({ parent }) => parent.id === payerId);
  function downloadInvoice(): void {
    if (!payerId) tell(errors.selectParent);
    else if (!isFinished(month, me.today)) tell(errors.monthNotFinished);
    else if (statement) invoice.run(statement.id);
    else tell(errors.noRecord);
  }

  return (
    <div className="-mx-3 flex flex-wrap *:px-3 print:hidden">
      {(me.managesMoney || statement?.invoiceNumber) && (
        <Button variant="quiet" icon={Download} busy={invoice.busy} onClick={downloadInvoice}>
          {text.invoice}
        </Button>
      )}
      {me.managesMoney && statements.some(({ documents }) => documents) && (
        <StreamButton
          variant="quiet"
          icon={FileArchive}
          url={api.url('GET /api/payment-history/{year}/{month}/invoices', pathOf(month))}
        >
          {text.zip}
        </StreamButton>
      )}
      <Button variant="quiet" icon={FileSpreadsheet} busy={csv.busy} onClick={() => csv.run()}>
        {text.csv}
      </Button>
      <Button variant="quiet" icon={Printer} onClick={() => print()}>
        {text.print}
      </Button>
    </div>
  );
}

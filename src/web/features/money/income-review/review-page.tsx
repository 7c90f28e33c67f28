import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { toast } from '#web/ui/toasts.tsx';
import { isMonth } from '#contract/days.ts';
import { incomeYearOf, yearUnderReview } from '#contract/features/money/income-review/rules.ts';
import { hasScaleFor } from '#contract/features/money/psu/rules.ts';
import { api } from './api.ts';
import { YearStepper } from '#web/ui/year-stepper.tsx';
import { ReviewTable } from './review-table.tsx';
import type { ReviewRow } from '#contract/features/money/income-review/endpoints.ts';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { Page } from '#web/ui/page.tsx';
import { OwnReview } from './own-review.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { ClaimantSection } from '#web/features/money/shared/claimant.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { BellRing, Calculator, Send } from 'lucide-react';

function Sending({ year, rows }: { year: number; rows: ReviewRow[] }) {
  const text = useText();
  const format = useFormat();
  const [act, setAct] = useState<'ask' | 'tell'>();
  const [unreachable, setUnreachable] = useState<string[]>([]);
  const left = rows.filter(({ after }) => !after).length;

  async function send(): Promise<void> {
    const reached = await (act === 'ask'
      ? api.call('POST /api/income-reviews/{year}/requests', { year })
      : api.call('POST /api/income-reviews/{year}/letters', { year }));
    toast(text.reached(reached.count));
    setUnreachable(reached.unreachable);
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 max-sm:*:grow">
        <p className="mr-auto text-lg font-bold max-sm:w-full">{text.progress(left, rows.length)}</p>
        {left > 0 && (
          <Button icon={BellRing} onClick={() => setAct('ask')}>
            {text.ask}
          </Button>
        )}
        {rows.some(({ after, isTold }) => after && !isTold) && (
          <Button icon={Send} onClick={() => setAct('tell')}>
            {text.tell}
          </Button>
        )}
        {left < rows.length && (
          <DownloadButton download={() => api.download('GET /api/income-reviews/{year}/letters', { year })}>
            {text.letters}
          </DownloadButton>
        )}
      </div>
      {unreachable.length > 0 && <Notice tone="warn">{text.unreachable(format.list(unreachable))}</Notice>}
      {act && (
        <ConfirmDialog
          title={text[act]}
          submitLabel={text.send}
          onConfirm={send}
          onClose={() => setAct(undefined)}
        >
          <p>{text[`${act}Hint`]}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function CenterReview({ year, rows }: { year: number; rows: ReviewRow[] }) {
  const text = useText();
  return (
    <Loaded query={useQuery(api.query('GET /api/tariffs/psu/scale'))}>
      {(scale) => (
        <>
          {!hasScaleFor(scale.rows, year) && (
            <Notice tone="warn" action={<ButtonLink to="/contracts/psu">{text.toScale}</ButtonLink>}>
              {text.noScale(year)}
            </Notice>
          )}
          <Sending year={year} rows={rows} />
          <ReviewTable key={year} year={year} rows={rows} scale={scale} />
        </>
      )}
    </Loaded>
  );
}

function Review({ year }: { year: number }) {
  const text = useText();
  const { managesMoney } = useMe();
  return (
    <Loaded query={useQuery(api.query('GET /api/income-reviews/{year}', { year }))}>
      {(rows) => {
        if (!rows[0]) return <EmptyState icon={Calculator} title={text.empty(year)} />;
        return managesMoney ? (
          <CenterReview year={year} rows={rows} />
        ) : (
          <OwnReview key={year} year={year} row={rows[0]} />
        );
      }}
    </Loaded>
  );
}

export default function ReviewPage() {
  const text = useText();
  const { today, managesMoney, parentId, name } = useMe();
  const [chosen, choose] = useAddressValue('year');
  const year = isMonth(`${chosen}-01`) ? Number(chosen) : yearUnderReview(today);
  if (!managesMoney && parentId === null)
    return <ReservedPage title={text.title(year)} reason={text.reserved} />;
  return (
    <Page
      title={text.title(year)}
      subtitle={text.subtitle(incomeYearOf(year))}
      actions={<YearStepper year={year} onChange={(next) => choose(String(next))} />}
    >
      <Review year={year} />
      {!managesMoney && parentId && <ClaimantSection payer={{ id: parentId, name }} />}
    </Page>
  );
}

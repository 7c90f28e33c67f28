import { useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import { yearOf } from '#contract/days.ts';
import { defaultOpeningHours } from '#contract/features/money/allowances/rules.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useAddressYear, YearStepper } from '#web/ui/year-stepper.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { ReportView } from './report-view.tsx';

/** From 1 to 24 hours, by the quarter. */
const openingChoices = Array.from({ length: 93 }, (_, index) => 1 + index / 4);

export function YearReport() {
  const { report: text, inHours } = useText();
  const format = useFormat();
  const [year, setYear] = useAddressYear();
  const [chosenHours, setHours] = useAddressValue('hours', { replace: true });
  const openingHours = openingChoices.find((hours) => hours === Number(chosenHours));
  const asked = { year, openingHours };
  const query = useQuery({
    ...api.query('GET /api/allowances/report/{year}', asked),
    // Other opening hours change one column: the table stays in place while they load.
    placeholderData: (last) => (last?.months[0] && yearOf(last.months[0].month) === year ? last : undefined),
  });
  const actions = (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
      <YearStepper year={year} onChange={setYear} />
      <DownloadButton
        disabled={!query.data?.months.length}
        download={() => api.download('GET /api/allowances/activity/{year}/pdf', { year })}
      >
        {text.activity}
      </DownloadButton>
      <DownloadButton
        variant="primary"
        disabled={!query.data?.months.length}
        download={() => api.download('GET /api/allowances/report/{year}/xlsx', asked)}
      >
        {text.xlsx}
      </DownloadButton>
    </div>
  );
  const toContracts = <ButtonLink to="/contracts">{text.toContracts}</ButtonLink>;

  return (
    <Section title={text.title} hint={text.hint} actions={actions}>
      <Loaded query={query} skeleton={<Skeleton className="h-160" />}>
        {(report) =>
          report.months.length === 0 ? (
            <EmptyState
              icon={ChartColumn}
              title={text.empty(year)}
              text={text.emptyText}
              action={toContracts}
            />
          ) : (
            <>
              <ReportView year={year} report={report} />
              <div className="flex flex-wrap items-end gap-x-6 gap-y-3 border-t pt-4">
                {!report.hasOpeningHours && (
                  <SelectField
                    label={text.openingHours}
                    options={openingChoices.map((hours) => ({
                      value: String(hours),
                      label: inHours(format.number(hours)),
                    }))}
                    value={String(openingHours ?? defaultOpeningHours)}
                    onChange={setHours}
                  />
                )}
                <p className="min-w-0 grow basis-64 text-sm text-quiet">{text.method}</p>
              </div>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

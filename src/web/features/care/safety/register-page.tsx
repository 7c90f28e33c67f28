import { useQuery } from '@tanstack/react-query';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { classes } from '#web/ui/classes.ts';
import { DataTable, type Column } from '#web/ui/data-table.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { vaccineTones } from './sheet/health.tsx';

function Register() {
  const { everyone: text, health, allergies } = useText();
  const format = useFormat();
  const { today } = useMe();
  const query = useQuery({ ...api.query('GET /api/health-register'), staleTime: 0 });
  type Row = NonNullable<typeof query.data>[number];

  function dated(
    key: 'birthDate' | 'vaccineCheckedOn' | 'vaccineDeadline' | 'carePlanUntil',
    label: string,
    isDeadline = false,
  ): Column<Row> {
    const cell = ({ [key]: day }: Row) =>
      day && (
        <span className={classes(isDeadline && day < today && 'font-semibold text-bad')}>
          {format.date(day)}
        </span>
      );
    return { key, label, value: (row) => row[key], cell };
  }

  return (
    <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
      {(rows) => (
        <DataTable
          label={text.title}
          rows={rows}
          columns={[
            {
              key: 'name',
              label: text.child,
              value: ({ name }) => name,
              cell: ({ id, name }) => <PersonLink kind="child" id={id} name={name} />,
            },
            dated('birthDate', text.born),
            {
              key: 'vaccines',
              label: health.vaccines,
              value: ({ vaccineStatus }) => health.statuses[vaccineStatus],
              cell: ({ vaccineStatus }) => (
                <Badge tone={vaccineTones[vaccineStatus]}>{health.statuses[vaccineStatus]}</Badge>
              ),
            },
            dated('vaccineCheckedOn', text.checkedOn),
            dated('vaccineDeadline', text.deadline, true),
            { key: 'allergies', label: allergies, value: (row) => row.allergies },
            {
              key: 'carePlan',
              label: health.carePlan,
              value: ({ carePlan }) => carePlan,
              cell: ({ carePlan }) => <p className="line-clamp-2 print:line-clamp-none">{carePlan}</p>,
            },
            dated('carePlanUntil', text.until, true),
          ]}
        />
      )}
    </Loaded>
  );
}

export default function RegisterPage() {
  const text = useText().everyone;
  if (!useMe().managesCare) return <ReservedPage title={text.title} reason={text.reserved} />;
  return (
    <Page title={text.title} subtitle={text.subtitle}>
      <Register />
    </Page>
  );
}

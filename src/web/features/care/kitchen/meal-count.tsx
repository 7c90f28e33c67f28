import { useQuery } from '@tanstack/react-query';
import { isDay } from '#contract/days.ts';
import type { Meals } from '#contract/features/care/kitchen/endpoints.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import { Section } from '#web/ui/page.tsx';
import { pastels } from '#web/ui/pastels.ts';
import { Loaded } from '#web/ui/states.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function Group({
  title,
  group: { section, lunches, snacks, special, hidden },
}: {
  title: string;
  group: Meals['groups'][number];
}) {
  const text = useText();
  return (
    <li aria-label={title} className="min-w-0 break-inside-avoid overflow-hidden rounded-xl border">
      <div className={classes('px-4 py-3', section ? pastels[section.color] : 'bg-sunken')}>
        <h3 className="font-semibold">{title}</h3>
        <p className="text-lg font-bold">{`${text.lunches(lunches)} · ${text.snacks(snacks)}`}</p>
      </div>
      <div className="flex flex-col gap-2 px-4 py-3 text-[15px]">
        {special.map(({ id, name, allergies, diet, hasCarePlan }) => (
          <div key={id}>
            <p className="font-semibold">
              <PersonLink kind="child" id={id} name={name} />
            </p>
            {allergies && <p className="font-semibold text-bad">{`${text.allergies} ${allergies}`}</p>}
            {hasCarePlan && <p className="font-semibold text-warn">{text.carePlan}</p>}
            {diet && <p>{`${text.diet} ${diet}`}</p>}
          </div>
        ))}
        {hidden > 0 && <p className="font-medium text-warn">{text.hidden(hidden)}</p>}
        {special.length + hidden === 0 && <p className="text-quiet">{text.noSpecial}</p>}
      </div>
    </li>
  );
}

export function MealCount() {
  const text = useText();
  const { today } = useMe();
  const [chosen, choose] = useAddressValue('date', { replace: true });
  const date = isDay(chosen) ? chosen : today;
  const query = useQuery({
    ...api.query('GET /api/meals', { date }),
    staleTime: 0,
    meta: follows('children', 'planning', 'absences', 'attendance', 'safety'),
  });
  return (
    <Section
      title={text.meals}
      hint={text.mealsHint}
      actions={<TextField label={text.day} hideLabel type="date" value={chosen || today} onChange={choose} />}
    >
      <Loaded query={query}>
        {({ groups }) => {
          const total = (meal: 'lunches' | 'snacks') =>
            text[meal](groups.reduce((count, group) => count + group[meal], 0));
          return (
            <>
              {groups.length > 1 && (
                <p className="text-xl font-bold">{`${total('lunches')} · ${total('snacks')}`}</p>
              )}
              <ul className="grid items-start gap-3 md:grid-cols-3 print:grid-cols-3">
                {groups.map((group) => (
                  <Group
                    key={group.section?.id ?? ''}
                    group={group}
                    title={group.section?.name ?? (groups.length > 1 ? text.unplaced : text.everyone)}
                  />
                ))}
              </ul>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

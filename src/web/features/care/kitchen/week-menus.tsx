import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Menu } from '#contract/features/care/kitchen/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { WeekStepper } from '#web/features/planning/shared/week-stepper.tsx';
import { useAddressWeek } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextArea } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

const meals = ['lunch', 'snack'] as const;

function MenuDialog({ menu, onClose }: { menu: Menu; onClose: () => void }) {
  const text = useText();
  const format = useFormat();
  const { date } = menu;
  const form = useEditForm({
    record: menu,
    read: async () => (await api.call('GET /api/menus', { date })).find((it) => it.date === date) ?? menu,
    valuesOf: ({ lunch, snack }) => ({ lunch: lunch ?? '', snack: snack ?? '' }),
    async submit(_values, edit) {
      await api.call('PUT /api/menus/{date}', { date, ...edit.changes((values) => values) });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={capitalise(format.day(date))} onClose={onClose}>
      {meals.map((meal) => (
        <TextArea key={meal} label={text[meal]} optional maxLength={500} {...form.field(meal)} />
      ))}
    </FormDialog>
  );
}

export function WeekMenus() {
  const text = useText();
  const format = useFormat();
  const { today, managesCare } = useMe();
  const [monday, setWeek] = useAddressWeek();
  const query = useQuery(api.query('GET /api/menus', { date: monday }));
  const [edited, edit] = useState<Menu>();
  return (
    <section aria-label={text.menus} className="flex flex-col gap-3">
      <WeekStepper monday={monday} onChange={setWeek} />
      <Loaded query={query}>
        {(menus) => (
          <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-5 print:grid-cols-5">
            {menus.map((menu) => (
              <li
                key={menu.date}
                className={classes(
                  'card flex min-w-0 flex-col gap-2 p-4 text-[15px]',
                  menu.date === today && 'border-brand',
                )}
              >
                <div className="flex items-center justify-between">
                  <h3 className="font-bold">{`${capitalise(format.weekday(menu.date))} ${Number(menu.date.slice(8))}`}</h3>
                  {managesCare && (
                    <IconButton
                      icon={Pencil}
                      label={text.edit(format.day(menu.date))}
                      className="-my-2 -mr-3"
                      onClick={() => edit(menu)}
                    />
                  )}
                </div>
                {meals.map(
                  (meal) =>
                    menu[meal] && (
                      <p key={meal} className="whitespace-pre-line">
                        <span className="block text-sm font-semibold text-quiet">{text[meal]}</span>
                        {menu[meal]}
                      </p>
                    ),
                )}
                {!menu.lunch && !menu.snack && <p className="text-quiet">{text.noMenu}</p>}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {edited && <MenuDialog menu={edited} onClose={() => edit(undefined)} />}
    </section>
  );
}

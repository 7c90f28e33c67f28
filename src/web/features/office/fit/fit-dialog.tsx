import { useState } from 'react';
import {
  assumedHours,
  centerModules,
  waysOfBilling,
  type StructureKind,
} from '#contract/features/identity/centers/rules.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { KindField, PlacesField } from '#web/features/identity/shared/structure/fields.tsx';
import { WeekFields } from '#web/features/planning/shared/week-fields.tsx';
import { Checkbox, RadioChips } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

type Way = CenterSettings['billsBy'] | '';

/** What a structure of this kind usually needs. A few childminders, or a play centre, start with nothing more. */
function suggestionFor(kind: StructureKind, billsBy: Way) {
  const isSmall = kind === 'mam' || kind === 'play_center';
  return {
    saysTeam: !isSmall,
    modules: centerModules.filter((name) => !isSmall && (name !== 'caf' || billsBy !== 'per_day')),
  };
}

function valuesOf(settings: CenterSettings) {
  const { kind, places, openingHours, billsBy, modules, saysTeam } = settings;
  return {
    kind,
    places: String(places ?? ''),
    openingHours: openingHours ?? assumedHours,
    billsBy: (billsBy ?? '') as NonNullable<Way>,
    modules,
    saysTeam,
  };
}

/** The first time, it also asks for the kind, and for the places and hours unless they are set. These then have their own settings. */
export default function FitDialog({ settings, onClose }: { settings: CenterSettings; onClose: () => void }) {
  const text = useText();
  const [isFirst] = useState(settings.billsBy === null);
  const asksPlaces = isFirst && settings.places === null;
  const asksHours = isFirst && !settings.openingHours;
  const form = useEditForm({
    record: settings,
    read: () => api.call('GET /api/centers/settings'),
    valuesOf,
    check: ({ openingHours }) => ({ openingHours: asksHours && openingHours.length === 0 && text.noDay }),
    async submit({ openingHours }, edit) {
      const changes = edit.changes(({ kind, places, billsBy, modules, saysTeam }) => ({
        kind,
        places: places ? Number(places) : null,
        billsBy: billsBy || null,
        modules,
        saysTeam,
      }));
      await api.call('PUT /api/centers/settings', asksHours ? { ...changes, openingHours } : changes);
      toast(text.saved);
      return onClose;
    },
  });
  const { kind, billsBy, modules } = form.values;
  const { value: week, ...hours } = form.field('openingHours');

  return (
    <FormDialog
      form={form}
      title={text.title}
      subtitle={isFirst ? text.firstHint : undefined}
      onClose={onClose}
    >
      {isFirst && (
        <FieldRow>
          <KindField
            {...form.field('kind')}
            onChange={(next) => form.set({ kind: next, ...(billsBy && suggestionFor(next, billsBy)) })}
          />
          {asksPlaces && <PlacesField {...form.field('places')} />}
        </FieldRow>
      )}
      {asksHours && <WeekFields of="opening" label={text.days} week={week} errors={form.errors} {...hours} />}
      <RadioChips
        required
        label={text.billsBy}
        hint={text.billsByHint}
        options={waysOfBilling.map((value) => ({ value, label: text.ways[value] }))}
        {...form.field('billsBy')}
        onChange={(next) => form.set({ billsBy: next, ...(isFirst && suggestionFor(kind, next)) })}
      />
      {billsBy && (
        <FieldGroup title={text.shown}>
          {centerModules.map((name) => (
            <Checkbox
              key={name}
              label={text.modules[name]}
              value={modules.includes(name)}
              onChange={(isOn) =>
                form.set({
                  modules: centerModules.filter((it) => (it === name ? isOn : modules.includes(it))),
                })
              }
            />
          ))}
          <Checkbox label={text.saysTeam()} {...form.field('saysTeam')} />
        </FieldGroup>
      )}
    </FormDialog>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type * as sections from '#contract/features/people/sections/endpoints.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { client } from '#web/lib/api.ts';
import { follows } from '#web/lib/live.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { recall, remember } from '#web/lib/storage.ts';

export const sectionsQuery = {
  ...client<typeof sections>().query('GET /api/sections'),
  meta: follows('children'),
};

/** Empty for a family, and for a centre that has none, which is not even asked. */
export function useSections(): sections.Section[] {
  const me = useMe();
  const enabled = me.center.hasSections && isStaff(me);
  const { data = [] } = useQuery({ ...sectionsQuery, enabled });
  return enabled ? data : [];
}

/** The section on screen: the one in the address, or else the last that was chosen on this device. */
export function useSectionChoice<Section extends { id: string }>(offered: readonly Section[]) {
  const [addressed, setAddressed] = useAddressValue('section', { replace: true });
  const [remembered, setRemembered] = useState(() => recall('section'));

  function choose(id: string): void {
    remember('section', id);
    setRemembered(id);
    setAddressed(id);
  }

  return { offered, section: offered.find(({ id }) => id === (addressed || remembered)), choose };
}

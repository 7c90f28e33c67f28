import type fr from './fr.ts';

export default {
  kind: 'Kind of structure',
  kinds: {
    creche: 'Collective crèche',
    family_creche: 'Family or parental crèche',
    micro_creche: 'Micro-crèche',
    mam: 'Childminder group (MAM)',
    play_center: 'Play centre',
  },
  places: 'Authorised places',
} satisfies typeof fr;

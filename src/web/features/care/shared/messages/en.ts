import type fr from './fr.ts';

export default {
  isBarred: 'This person must not leave with the child. Tell the director.',
  resembles: (barred: string) => `This name is close to “${barred}”, who must not collect the child.`,
  someoneElse: 'I have checked: this is someone else',
  happened: 'The child did leave with this person: the director will be told',
  mustConfirm: 'Tick this box to continue.',
} satisfies typeof fr;

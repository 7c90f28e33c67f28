/** Someone's to-do list, as the count of each kind. */
export async function todoOf(who) {
  return Object.fromEntries((await who.read('/api/todo')).items.map(({ kind, count }) => [kind, count]));
}

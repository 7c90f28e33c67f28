const misses = [];
let heading = '';

const written = (value, unit) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : 1 })}${unit}`;

export function section(title) {
  heading = title;
  console.log(`\n${title}`);
}

/** Prints one figure beside its budget, if it has one. */
export function figure(name, value, unit = '', budget = undefined, detail = '') {
  const isOver = budget !== undefined && !(value <= budget);
  if (isOver) misses.push(`${heading}: ${name}`);
  const verdict = budget === undefined ? '' : `${isOver ? 'OVER' : 'within'} ${written(budget, unit)}`;
  console.log(
    `  ${name.padEnd(44)}${written(value, unit).padStart(11)}   ${verdict.padEnd(17)}${detail}`.trimEnd(),
  );
}

export function conclude() {
  console.log(misses.length === 0 ? '\nEvery budget holds.' : `\nOver budget:\n  ${misses.join('\n  ')}`);
}

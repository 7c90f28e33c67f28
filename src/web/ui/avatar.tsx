import { initialsOf } from '#contract/names.ts';
import { classes } from './classes.ts';
import { pastelOf } from './pastels.ts';

const sizes = { small: 'size-8 text-xs', medium: 'size-10 text-sm', large: 'size-13 text-lg' };

/** Decorative: the name is always written beside it. */
export function Avatar({
  id,
  name,
  size = 'medium',
}: {
  id: string;
  name: string;
  size?: keyof typeof sizes;
}) {
  return (
    <span
      aria-hidden
      className={classes(
        'grid shrink-0 place-items-center rounded-full font-bold text-ink',
        sizes[size],
        pastelOf(id),
      )}
    >
      {initialsOf(name)}
    </span>
  );
}

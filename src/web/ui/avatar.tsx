import { createContext, use } from 'react';
import { initialsOf } from '#contract/names.ts';
import { classes } from './classes.ts';
import { pastelOf } from './pastels.ts';

/** The address of each picture that stands in for someone's initials, by their id. */
export const PicturesContext = createContext<Record<string, string>>({});

const sizes = {
  tiny: 'size-6 text-[10px]',
  huge: 'size-20 text-2xl',
  small: 'size-8 text-xs',
  medium: 'size-10 text-sm',
  large: 'size-13 text-lg',
};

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
  const picture = use(PicturesContext)[id];
  return (
    <span
      aria-hidden
      className={classes(
        'relative grid shrink-0 place-items-center rounded-full font-bold text-ink',
        sizes[size],
        pastelOf(id),
      )}
    >
      {initialsOf(name)}
      {picture && (
        <img
          src={picture}
          alt=""
          loading="lazy"
          className="absolute inset-0 size-full rounded-full object-cover"
        />
      )}
    </span>
  );
}

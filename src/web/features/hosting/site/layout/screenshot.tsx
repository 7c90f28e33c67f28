import type { PhonePicture, Picture } from '#contract/features/office/guide/guide.ts';
import { classes } from '#web/ui/classes.ts';
import { useSite } from '../view.ts';

/* Pictures of the demo, made by `scripts/screenshots.js`. */

export function WindowShot({
  name,
  className,
}: {
  name: Exclude<Picture, PhonePicture>;
  className?: string;
}) {
  const { text, language } = useSite();
  const file = (width: number) => `/screenshots/${name}-${language}-${width}.webp`;
  return (
    <div className={classes('card overflow-hidden shadow-float max-sm:rounded-xl', className)}>
      <div className="flex gap-1.5 border-b bg-sunken px-3 py-2 *:size-1.5 *:rounded-full sm:px-4 sm:py-3 sm:*:size-2.5">
        <span className="bg-[#f3a48e]" />
        <span className="bg-[#f0c66c]" />
        <span className="bg-[#8fd9ae]" />
      </div>
      <img
        src={file(1600)}
        srcSet={`${file(640)} 640w, ${file(1600)} 1600w`}
        sizes="(min-width: 1024px) 960px, 80vw"
        width={1280}
        height={800}
        {...(name === 'dashboard' ? { fetchPriority: 'high' } : { loading: 'lazy' })}
        alt={text.screenshots[name]}
        className="w-full"
      />
    </div>
  );
}

export function PhoneShot({ name, className }: { name: PhonePicture; className?: string }) {
  const { text, language } = useSite();
  const file = (width: number) => `/screenshots/${name}-${language}-${width}.webp`;
  return (
    <div className={classes('@container', className)}>
      <img
        src={file(560)}
        srcSet={`${file(380)} 380w, ${file(560)} 560w`}
        sizes="(min-width: 1024px) 290px, 50vw"
        width={390}
        height={800}
        loading="lazy"
        alt={text.screenshots[name]}
        className="w-full rounded-[13cqw] border-[3cqw] border-[#1c2b30] bg-page shadow-float ring-1 ring-edge/40"
      />
    </div>
  );
}

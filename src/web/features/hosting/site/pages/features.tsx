import { classes } from '#web/ui/classes.ts';
import { featureIcons } from '../feature-icons.ts';
import { Invitation } from '../layout/invitation.tsx';
import { column, IconTile, PageTop, Section, Ticks } from '../layout/parts.tsx';
import { WindowShot } from '../layout/screenshot.tsx';
import { useSite } from '../view.ts';

export function Features() {
  const { features } = useSite().text;
  return (
    <>
      <PageTop label={features.meta.title} title={features.title} lead={features.lead} />
      <ul className={classes(column, 'grid gap-4 md:grid-cols-2 lg:grid-cols-3')}>
        {featureIcons.map(({ name, icon, pastel }) => (
          <li key={name} className="card p-6">
            <IconTile icon={icon} pastel={pastel} />
            <h2 className="mt-4 text-xl font-bold">{features.list[name].title}</h2>
            <p className="mt-1 text-quiet">{features.list[name].blurb}</p>
            <Ticks items={features.list[name].points} className="mt-5 border-t pt-5 text-[15px]" />
          </li>
        ))}
      </ul>
      <Section title={features.billing.title} lead={features.billing.lead}>
        <div className="grid items-center gap-10 lg:grid-cols-[3fr_2fr]">
          <WindowShot name="payments" />
          <Ticks items={features.billing.points} />
        </div>
      </Section>
      <Invitation />
    </>
  );
}

import { Feather, Scale, ShieldCheck } from 'lucide-react';
import { classes } from '#web/ui/classes.ts';
import { Faces } from '../layout/face.tsx';
import { Invitation } from '../layout/invitation.tsx';
import { column, IconTile, MoreLink, PageTop, Section } from '../layout/parts.tsx';
import { useSite } from '../view.ts';

const values = [
  { name: 'simple', icon: Feather, pastel: 'peach' },
  { name: 'exact', icon: Scale, pastel: 'butter' },
  { name: 'discreet', icon: ShieldCheck, pastel: 'mint' },
] as const;

export function About() {
  const { text, installation, toPage } = useSite();
  const { about } = text;
  const { name: operator } = installation.operator;
  return (
    <>
      <PageTop label={about.meta.title} title={about.title} lead={about.lead}>
        <Faces className="size-16 sm:size-24" />
      </PageTop>
      <ul className={classes(column, 'grid gap-4 md:grid-cols-3')}>
        {values.map(({ name, icon, pastel }) => (
          <li key={name} className="card p-7">
            <IconTile icon={icon} pastel={pastel} />
            <h2 className="mt-4 text-xl font-bold">{about.values[name].title}</h2>
            <p className="mt-2 text-quiet">{about.values[name].body}</p>
          </li>
        ))}
      </ul>
      <Section title={about.audience.title}>
        <div className="mx-auto flex max-w-2xl flex-col items-start gap-4 text-lg leading-relaxed">
          {about.audience.paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {operator && (
            <p>
              {text.footer.operatedBy} <strong>{operator}</strong>.
            </p>
          )}
          <MoreLink href={toPage('/mentions-legales')}>{text.footer.notice}</MoreLink>
        </div>
      </Section>
      <Invitation />
    </>
  );
}

import { Pencil, Plus, Printer } from 'lucide-react';
import { useState } from 'react';
import type { Contact, SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { pathOfPerson } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useSheet } from './api.ts';
import { BarredSection } from './edit/barred-section.tsx';
import { ContactDialog } from './edit/contact-dialog.tsx';
import { HealthDialog } from './edit/health-dialog.tsx';
import { MedicinesSection } from './medication/medicines-section.tsx';
import { RegisterSection } from './medication/register-section.tsx';
import { useText } from './messages/index.ts';
import { Alerts } from './sheet/alerts.tsx';
import { Health } from './sheet/health.tsx';
import { People } from './sheet/people.tsx';

function ContactsSection({ sheet }: { sheet: SafetySheet }) {
  const text = useText().people;
  const [opened, open] = useState<{ contact?: Contact }>();
  const editButton = (contact: Contact) => (
    <IconButton icon={Pencil} label={text.edit(contact.name)} onClick={() => open({ contact })} />
  );
  return (
    <Section title={text.title} hint={sheet.barred ? text.staffHint : text.familyHint}>
      <People sheet={sheet} actionFor={sheet.can.editContacts ? editButton : undefined} />
      {sheet.can.editContacts && (
        <Button icon={Plus} className="sm:self-start" onClick={() => open({})}>
          {text.add}
        </Button>
      )}
      {opened && <ContactDialog sheet={sheet} contact={opened.contact} onClose={() => open(undefined)} />}
    </Section>
  );
}

function HealthSection({ sheet, isBrief }: { sheet: SafetySheet; isBrief?: boolean }) {
  const text = useText().health;
  const [isOpen, setOpen] = useState(false);
  const edit = sheet.can.editHealth && (
    <Button variant="quiet" icon={Pencil} className="-my-2 -mr-2 px-2!" onClick={() => setOpen(true)}>
      {text.edit}
    </Button>
  );
  return (
    <Section title={text.title} hint={edit ? undefined : text.familyHint} actions={edit}>
      <Health sheet={sheet} isBrief={isBrief} />
      {isOpen && <HealthDialog sheet={sheet} onClose={() => setOpen(false)} />}
    </Section>
  );
}

/** For the child's own page, whose card already shows the allergies. */
export function HealthSummary({ childId }: { childId: string }) {
  return (
    <Loaded query={useSheet(childId)} skeleton={<Skeleton className="h-72" />}>
      {(sheet) => (
        <>
          <Alerts sheet={{ ...sheet, allergies: null }} />
          <HealthSection sheet={sheet} isBrief />
        </>
      )}
    </Loaded>
  );
}

const column = 'flex min-w-0 flex-col gap-4';

export function SafetyPage({ childId, onPrescription }: { childId: string; onPrescription: () => void }) {
  const text = useText();
  const format = useFormat();
  const query = useSheet(childId);
  const born = query.data?.birthDate && text.born(format.longDate(query.data.birthDate));
  const print = query.data && (
    <Button icon={Printer} className="max-sm:hidden" onClick={() => window.print()}>
      {text.print}
    </Button>
  );
  return (
    <Page
      title={query.data?.name ?? text.title}
      tabTitle={text.title}
      subtitle={query.data ? [text.title, born].filter(Boolean).join(' · ') : '\u00a0'}
      actions={print}
      backTo={pathOfPerson('child', childId)}
    >
      <Loaded query={query} skeleton={<Skeleton className="h-64" count={2} />}>
        {(sheet) => (
          <div className="flex flex-col gap-4">
            <Alerts sheet={sheet} />
            <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
              <div className={column}>
                <ContactsSection sheet={sheet} />
                <MedicinesSection sheet={sheet} onPrescription={onPrescription} />
              </div>
              <div className={column}>
                <HealthSection sheet={sheet} />
                <RegisterSection sheet={sheet} />
                {sheet.can.bar && (
                  <div className="print:hidden">
                    <BarredSection sheet={sheet} />
                  </div>
                )}
              </div>
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

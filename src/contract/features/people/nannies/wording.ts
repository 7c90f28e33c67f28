import type { Bilingual } from '#contract/language.ts';
import type { Availability, NannyRole, LeaveKind, Qualification } from './rules.ts';

export const roleNames: Bilingual<Record<NannyRole, string>> = {
  fr: {
    Nounou_Senior: 'Nounou senior',
    Responsable: 'Responsable',
    Stagiaire: 'Stagiaire',
    Remplacante: 'Remplaçante',
    Autre: 'Autre',
  },
  en: {
    Nounou_Senior: 'Senior nanny',
    Responsable: 'Manager',
    Stagiaire: 'Trainee',
    Remplacante: 'Substitute',
    Autre: 'Other',
  },
};

export const availabilityNames: Bilingual<Record<Availability, string>> = {
  fr: { Disponible: 'Disponible', En_congé: 'En congé', Maladie: 'Maladie' },
  en: { Disponible: 'Available', En_congé: 'On leave', Maladie: 'Off sick' },
};

export const qualificationNames: Bilingual<Record<Qualification, string>> = {
  fr: {
    auxiliaire: 'Auxiliaire de puériculture',
    eje: 'Éducatrice de jeunes enfants (EJE)',
    nurse: 'Infirmière',
    puericultrice: 'Puéricultrice',
    psychomotrician: 'Psychomotricienne',
    iepe: 'Intervenante éducative petite enfance (IEPE)',
    cap: 'CAP petite enfance (AEPE)',
    childminder: 'Assistante maternelle agréée',
    other: 'Autre qualification',
    none: 'Sans qualification',
  },
  en: {
    auxiliaire: 'Childcare assistant (auxiliaire)',
    eje: 'Early years educator (EJE)',
    nurse: 'Nurse',
    puericultrice: 'Paediatric nurse (puéricultrice)',
    psychomotrician: 'Psychomotor therapist',
    iepe: 'Early years practitioner (IEPE)',
    cap: 'Childcare certificate (CAP)',
    childminder: 'Registered childminder',
    other: 'Another qualification',
    none: 'No qualification',
  },
};

export const leaveNames: Bilingual<Record<LeaveKind, string>> = {
  fr: { holiday: 'Congé', illness: 'Maladie', training: 'Formation' },
  en: { holiday: 'Holiday', illness: 'Illness', training: 'Training' },
};

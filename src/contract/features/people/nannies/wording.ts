import type { Bilingual } from '#contract/language.ts';
import type { Availability, NannyRole } from './rules.ts';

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

export const nannyRoles = ['Nounou_Senior', 'Responsable', 'Stagiaire', 'Remplacante', 'Autre'] as const;
export type NannyRole = (typeof nannyRoles)[number];

export const availabilities = ['Disponible', 'En_congé', 'Maladie'] as const;
export type Availability = (typeof availabilities)[number];

/** The years of experience from which a nanny is no longer a junior. */
export const seniorYears = 3;
export const maxExperience = 70;

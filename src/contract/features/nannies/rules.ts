export const nannyRoles = ['Nounou_Senior', 'Responsable', 'Stagiaire', 'Remplacante', 'Autre'] as const;
export type NannyRole = (typeof nannyRoles)[number];

export const availabilities = ['Disponible', 'En_congé', 'Maladie'] as const;
export type Availability = (typeof availabilities)[number];

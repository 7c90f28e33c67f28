declare module '@socialgouv/jours-feries' {
  /** By French name. Each date is near midnight in the process's own time zone. */
  export default function joursFeries(year: number, options?: { alsace: boolean }): Record<string, Date>;
}

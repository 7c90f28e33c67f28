export { default } from '#web/features/planning/dashboard-page.tsx';

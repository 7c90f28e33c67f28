export { default } from '#web/features/care/daily-log/day-page.tsx';

export { default } from '#web/features/safety/safety-page.tsx';

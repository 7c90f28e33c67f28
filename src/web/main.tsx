import { guardTaps } from '#web/lib/tap-guard.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { cataloguesLoaded } from './lib/language.ts';
import './ui/theme.css';

guardTaps();

const root = document.querySelector('#root');
if (root) {
  void cataloguesLoaded().then(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}

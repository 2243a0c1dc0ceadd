import { createSolver } from 'bean-game/worker';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.js';

createRoot(document.querySelector('main') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
document.title = (await createSolver().solve('nim', [1, 2, 3])).outcome;

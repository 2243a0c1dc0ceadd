import { Workbench } from '../workbench/workbench';

// A board's state can be set only once bean-game.js has defined it.
void customElements.whenDefined('bean-game').then(() => new Workbench().start());

import { find } from '../shared/find';
import { LargeSolve } from '../shared/large-solve';

// The rules that are solved are the ones that the page shows.
const game = find('#rules').textContent;
const panel: LargeSolve = new LargeSolve(find('#large-solve'), (size) => panel.show({ game, size }));
panel.show({ game, size: '1,000,000' });

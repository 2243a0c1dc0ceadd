import { define } from '../shared/define';
import { BeanGameElement } from './bean-game';

define('bean-game', BeanGameElement);

export { BeanGameElement };

declare global {
  interface HTMLElementTagNameMap {
    'bean-game': BeanGameElement;
  }
}

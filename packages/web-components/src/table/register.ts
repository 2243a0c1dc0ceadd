import { define } from '../shared/define';
import { BeanTableElement } from './bean-table';

define('bean-table', BeanTableElement);

export { BeanTableElement };

declare global {
  interface HTMLElementTagNameMap {
    'bean-table': BeanTableElement;
  }
}

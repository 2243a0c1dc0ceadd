import { define } from '../shared/define';
import { BeanTable } from './bean-table';

define('bean-table', BeanTable);

export { BeanTable };

declare global {
  interface HTMLElementTagNameMap {
    'bean-table': BeanTable;
  }
}

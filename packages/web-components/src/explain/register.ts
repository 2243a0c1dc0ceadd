import { define } from '../shared/define';
import { BeanExplain } from './bean-explain';

define('bean-explain', BeanExplain);

export { BeanExplain };

declare global {
  interface HTMLElementTagNameMap {
    'bean-explain': BeanExplain;
  }
}

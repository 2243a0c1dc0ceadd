import { define } from '../shared/define';
import { BeanExplainElement } from './bean-explain';

define('bean-explain', BeanExplainElement);

export { BeanExplainElement };

declare global {
  interface HTMLElementTagNameMap {
    'bean-explain': BeanExplainElement;
  }
}

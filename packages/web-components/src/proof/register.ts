import { define } from '../shared/define';
import '../table/register';
import { BeanProofElement } from './bean-proof';

define('bean-proof', BeanProofElement);

export { BeanProofElement };

declare global {
  interface HTMLElementTagNameMap {
    'bean-proof': BeanProofElement;
  }
}

import { define } from '../shared/define';
import '../table/register';
import { BeanArgumentElement } from './bean-argument';
import { BeanProofElement } from './bean-proof';

define('bean-proof', BeanProofElement);
define('bean-argument', BeanArgumentElement);

export { BeanProofElement };

declare global {
  interface HTMLElementTagNameMap {
    'bean-proof': BeanProofElement;
  }
}

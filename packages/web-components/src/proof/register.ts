import { define } from '../shared/define';
import '../table/register';
import { BeanProof } from './bean-proof';

define('bean-proof', BeanProof);

export { BeanProof };

declare global {
  interface HTMLElementTagNameMap {
    'bean-proof': BeanProof;
  }
}

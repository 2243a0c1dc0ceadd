import { define } from '../shared/define';
import { BeanProof } from './bean-proof';

define('bean-proof', BeanProof);

export { BeanProof };

declare global {
  interface HTMLElementTagNameMap {
    'bean-proof': BeanProof;
  }
}

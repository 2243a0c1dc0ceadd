import '../explain/register';
import { define } from '../shared/define';
import { BeanQuiz } from './bean-quiz';

define('bean-quiz', BeanQuiz);

export { BeanQuiz };

declare global {
  interface HTMLElementTagNameMap {
    'bean-quiz': BeanQuiz;
  }
}

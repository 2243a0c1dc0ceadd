// The script of a sheet that is one HTML file.
import { showScore } from '../player/scorecard';
import { find } from '../shared/find';

showScore(find('main'));

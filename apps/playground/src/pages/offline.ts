// The script of a sheet that is one HTML file.
import { playAlone } from '../player/standalone';
import { find } from '../shared/find';

playAlone(find('main'));

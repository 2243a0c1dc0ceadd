import { Builder } from '../builder/builder';

new Builder().start();

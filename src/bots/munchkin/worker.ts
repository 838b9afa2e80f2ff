import { expose } from 'comlink';
import { think } from '.';

expose({ think, isReady: true });

import english from '../../assets/locales/en/stand.json';
import { translatorFor } from '../language';

export const t = translatorFor('stand', english);

import english from '../../assets/locales/en/stand.json';
import { translatorFor } from '../language';

export const t = translatorFor('stand', english, {
  fr: () => import('../../assets/locales/fr/stand.json'),
  nl: () => import('../../assets/locales/nl/stand.json'),
});

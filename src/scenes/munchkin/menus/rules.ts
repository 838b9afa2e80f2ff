import type { Passage } from '../../../pages/elements';
import { powersText } from '../../../platform/munchkin/describe';
import { t } from '../../../platform/munchkin/text';
import { CLASSES, RACES } from '../../../rules/munchkin/card-types';

const TOPICS = ['goal', 'turn', 'fights', 'help', 'running', 'gear', 'rivals', 'controls'];

export const rulePassages = (goal: number): Passage[] => [
  ...TOPICS.map((topic) => ({
    heading: t(`help.${topic}.heading`),
    lines: t(`help.${topic}.text`, { goal }).split('\n'),
  })),
  {
    heading: t('help.traits'),
    lines: [...RACES, ...CLASSES].map((trait) => `${t(`traits.${trait}.name`)}: ${powersText(trait)}`),
  },
];

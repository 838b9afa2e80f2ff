import type { Chapter } from '../../platform/handbook';
import { powersText } from '../../platform/munchkin/describe';
import { t } from '../../platform/munchkin/text';
import { CLASSES, RACES } from '../../rules/munchkin/card-types';
import { GOALS } from '../../rules/munchkin/setup';

const TOPICS = ['goal', 'turn', 'fights', 'help', 'running', 'gear', 'rivals', 'controls'];

export const handbook = (): Chapter[] => [
  {
    title: t('handbook.rules'),
    entries: [
      ...TOPICS.map((topic) => ({
        name: t(`help.${topic}.heading`),
        lines: t(`help.${topic}.text`, { goal: GOALS.full }).split('\n'),
      })),
      {
        name: t('help.traits'),
        lines: [...RACES, ...CLASSES].map((trait) => `${t(`traits.${trait}.name`)}: ${powersText(trait)}`),
      },
    ],
  },
];

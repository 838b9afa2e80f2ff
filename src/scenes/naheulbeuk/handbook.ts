import type { Chapter } from '../../platform/handbook';
import { t } from '../../platform/naheulbeuk/text';

const RULE_TOPICS = ['goal', 'rooms', 'fights', 'wounds', 'tests', 'rests', 'levels', 'death', 'zangdar', 'keys'];

export function handbook(): Chapter[] {
  const entries = RULE_TOPICS.map((topic) => ({
    name: t(`help.${topic}.heading`),
    lines: t(`help.${topic}.text`).split('\n'),
  }));
  return [{ title: t('handbook.rules'), entries }];
}

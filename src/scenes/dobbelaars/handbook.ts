import { t } from '../../platform/dobbelaars/text';
import type { Chapter } from '../../platform/handbook';

const RULE_TOPICS = ['goal', 'treasure', 'round', 'dice', 'signs', 'marks', 'together', 'between', 'battle', 'keys'];

export function handbook(): Chapter[] {
  const entries = RULE_TOPICS.map((topic) => ({
    name: t(`help.${topic}.heading`),
    lines: t(`help.${topic}.text`).split('\n'),
  }));
  return [{ title: t('handbook.rules'), entries }];
}

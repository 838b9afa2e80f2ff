import type { Action, Amount, Change, Character, Effect, Need, Special, Threat } from '../../rules/dobbelaars/cards';
import { listOf, sentence } from '../language';
import { t } from './text';

const sentences = (parts: readonly string[]): string => sentence(parts.map((part) => `${part}.`).join(' '));

/** What one slot accepts, short enough to print in it; empty for any die. */
export function slotLabel({ faces }: Need): string {
  const [first = 1, last = 6] = [faces[0], faces.at(-1)];
  if (faces.length === 6) return '';
  if (faces.length === 1) return String(first);
  if (faces.length === last - first + 1) return `${first}–${last}`;
  return faces.length === 3 && last - first === 4 ? t(first === 1 ? 'slot.odd' : 'slot.even') : faces.join('/');
}

function totalText({ total, count }: Need): string | undefined {
  if (!total) return undefined;
  const [min, max] = total;
  if (min === max) return t('need.total', { min });
  return t(max === 6 * count[1] ? 'need.totalAtLeast' : 'need.totalAtMost', { min, max });
}

export function needText(need: Need): string {
  const [min, max] = need.count;
  const label = slotLabel(need);
  const amount = min === max ? String(min) : t('need.between', { min, max });
  const dice = t(`need.${need.shape ?? 'dice'}`, { count: max, amount });
  const parts = [dice, label && t('need.showing', { label }), totalText(need), need.partners && t('need.partners')];
  return sentence(parts.filter(Boolean).join(' '));
}

function amountText(amount: Amount, what: string): string {
  const noun = t(`stats.${what}`);
  if (typeof amount === 'number') return t('amount.fixed', { amount, noun });
  const { per, times } = amount;
  return t(`amount.${per}`, { count: times, noun, double: 2 * times, quadruple: 4 * times });
}

export function changeText(change: Change): string {
  const key = `change.${change.op}`;
  if (change.op === 'become') return t(key, { values: listOf(change.values.map((value) => t('aDie', { value }))) });
  if (change.op === 'reroll') return t(change.extra > 0 ? 'change.rerollMore' : key, { count: change.extra });
  if (change.op === 'copy') return t(key, { count: change.count });
  return 'by' in change ? t(change.by < 0 ? 'change.subtract' : key, { by: Math.abs(change.by) }) : t(key);
}

function strikeText(amount: string, hits: number, pierce: boolean | undefined, victim = ''): string {
  return t(pierce ? 'effect.pierce' : 'effect.damage', {
    amount,
    victim,
    times: hits > 1 ? t('effect.times', { count: hits }) : '',
  });
}

function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'damage':
      return strikeText(amountText(effect.amount, 'damage'), effect.hits, effect.pierce);
    case 'poison':
      return t('effect.give', { amount: amountText(effect.amount, 'poison') });
    case 'boon':
      return t(`effect.${effect.reach}`, { amount: amountText(effect.amount, effect.boon) });
    case 'take':
      return t('effect.take', { amount: amountText(effect.amount, 'shield'), victim: '' });
    case 'recoil':
      return t('effect.recoil', { amount: effect.amount });
    case 'dice':
      return changeText(effect.change);
    case 'recharge':
      return t('effect.recharge');
  }
}

/** What a card does, without its need or its keywords. */
export function effectsText({ effects, group }: Action): string {
  const donates = group && effects.some(({ kind }) => kind === 'dice');
  return sentences([...effects.map(effectText), ...(donates ? [t('effect.donated')] : [])]);
}

export const keywordsOf = ({ reusable, group }: Action): string[] => [
  ...(reusable ? [t('reusable')] : []),
  ...(group ? [t('group')] : []),
];
export const actionText = (action: Action): string =>
  [`${needText(action.need)}:`, effectsText(action), sentences(keywordsOf(action))].join(' ').trim();

export const powerText = ({ power }: Character): string =>
  sentence(t('power', { count: power.uses, change: changeText(power.change) }));
export const perkText = ({ perk }: Character): string => t(`perks.${perk}`);

function threatText(threat: Threat): string {
  if (threat.kind === 'boon') {
    return t(`threat.${threat.boon === 'heal' ? 'heal' : 'boon'}`, {
      amount: threat.boon === 'heal' ? threat.amount : amountText(threat.amount, threat.boon),
      per: threat.per ? t(`threat.per.${threat.per}`) : '',
    });
  }
  const victim =
    threat.victim === 'target'
      ? ''
      : t(threat.kind === 'take' ? 'threat.from' : 'threat.to', { who: t(`victims.${threat.victim}`) });
  switch (threat.kind) {
    case 'damage':
      return strikeText(amountText(threat.amount, 'damage'), threat.hits, threat.pierce, victim);
    case 'poison':
      return t('threat.give', { amount: amountText(threat.amount, 'poison'), victim });
    case 'take':
      return t('effect.take', { amount: amountText(threat.amount, threat.what), victim });
    case 'mark':
      return t('threat.give', { amount: t(`marks.${threat.mark}.name`, { count: threat.amount }), victim });
  }
}

/** A face of the boss die, or a curse. */
export const threatsText = (threats: readonly Threat[]): string => sentences(threats.map(threatText));

export function specialText(special: Special): string {
  if (special.on === 'always') return t(`traits.${special.trait}`, { amount: special.amount });
  return t(`triggers.${special.on}`, { face: special.face, what: listOf(special.threats.map(threatText)) });
}

import type { Action, Boon, Effect, Threat, Trigger } from '../../rules/dobbelaars/cards';
import { hitSize, measuresOf, sizeOf } from '../../rules/dobbelaars/effects';
import { CAPS } from '../../rules/dobbelaars/harm';
import type { Fighter, Player, Table } from '../../rules/dobbelaars/state';
import { allDice, specialsIn, standing, traitIn } from '../../rules/dobbelaars/table';
import { boonSize, victimsOf } from '../../rules/dobbelaars/threats';
import { clamp, sum } from '../../rules/shared/lists';

/** Everything is counted in points of damage to the foe. This is what a spare die usually does. */
export const DIE_WORTH = 3;
/** Shield beyond this is unlikely to be needed soon. */
const USEFUL_SHIELD = 7;
const MARK_HARM = { tentacle: 1.5, weak: 2, frost: 2, dizzy: 3.5, hush: 1.5 };

/** The damage that Poison will do over the next few rounds. */
const poisonAhead = (poison: number): number => poison + 0.7 * Math.max(0, poison - 1) + 0.5 * Math.max(0, poison - 2);

/** How one player values things at one moment. */
export class Appraiser {
  readonly friends: Player[];
  private readonly armour: number;
  private readonly cap: number;
  /** The future matters little when the foe is about to fall. */
  private readonly future: number;

  constructor(
    readonly table: Table,
    readonly player: Player,
    private readonly foe: Fighter,
  ) {
    this.friends = table.battle ? [player] : standing(table);
    this.armour = traitIn(table, 'armour');
    this.cap = traitIn(table, 'cap');
    const dice = table.battle ? player.dice : allDice(table);
    this.future = foe.life + foe.shield <= 3.5 * dice.length ? 0.25 : 1;
  }

  private life({ life }: Player): number {
    return (0.7 + 7 / Math.max(3, life)) * (this.table.battle ? 0.6 : 1);
  }

  boon(boon: Boon, amount: number, friend: Player): number {
    if (boon === 'strong') return friend.seat === this.player.seat ? 0 : 0.9 * amount * friend.dice.length;
    if (boon === 'heal')
      return (
        Math.min(amount, friend.maxLife - friend.life + friend.poison) * this.life(friend) * Math.max(0.6, this.future)
      );
    const needed = clamp(USEFUL_SHIELD - friend.shield, 0, amount);
    const spare = Math.min(amount, CAPS.shield - friend.shield) - needed;
    return (0.85 * needed + 0.3 * spare) * this.life(friend) * this.future;
  }

  harm(threats: readonly Threat[]): number {
    return sum(
      threats.map((threat) => {
        if (threat.kind === 'boon')
          return boonSize(this.table, threat) * (threat.boon === 'strong' ? 1.5 * this.friends.length : 1);
        const victims = victimsOf(this.table, threat.victim, null);
        return sum((threat.victim === 'target' ? [this.player] : victims).map((victim) => this.harmTo(victim, threat)));
      }),
    );
  }

  private harmTo(victim: Player, threat: Exclude<Threat, { kind: 'boon' }>): number {
    if (threat.kind === 'mark') return MARK_HARM[threat.mark];
    if (threat.kind === 'damage') return threat.amount * threat.hits * this.life(victim);
    if (threat.kind === 'poison') return poisonAhead(threat.amount) * this.life(victim);
    return Math.min(threat.amount, victim[threat.what]) * (1 + this.life(victim));
  }

  curse(threats: readonly Threat[]): number {
    return this.harm(threats) * this.future;
  }

  /** What the boss's special effect and the escalations charge for something. */
  toll(trigger: Trigger, face?: number): number {
    let toll = 0;
    for (const { special } of specialsIn(this.table)) {
      if (special.on === trigger && (!special.face || special.face === face)) toll += this.harm(special.threats);
    }
    return toll;
  }

  /** A card's effects, leaving out the dice and the Strong that it gives this player: a plan follows those through. */
  action({ effects }: Action, values: readonly number[], strong: number): number {
    return sum(effects.map((effect) => this.effect(effect, values, strong)));
  }

  private effect(effect: Effect, values: readonly number[], strong: number): number {
    const { table, player, foe } = this;
    const amount = 'amount' in effect ? sizeOf(effect.amount, measuresOf(table, player, foe, values)) : 0;
    switch (effect.kind) {
      case 'damage':
        return effect.hits * hitSize(amount, strong - player.marks.weak, this.armour, this.cap) - this.toll('struck');
      case 'poison': {
        if (traitIn(table, 'antidote')) return 0;
        const poison = Math.min(CAPS.poison, foe.poison + amount);
        const worth = traitIn(table, 'lingering')
          ? 2.5 * (poison - foe.poison)
          : poisonAhead(poison) - poisonAhead(foe.poison);
        return worth * Math.max(0.4, this.future);
      }
      case 'take':
        return Math.min(amount, foe.shield) + this.boon('shield', Math.min(amount, foe.shield), player);
      case 'recoil':
        return amount >= player.life + player.shield ? -100 : -amount * this.life(player);
      case 'boon': {
        const worths = (effect.reach === 'get' ? [player] : this.friends).map((friend) =>
          this.boon(effect.boon, amount, friend),
        );
        if (effect.reach === 'all') return sum(worths);
        return effect.boon === 'strong'
          ? 0
          : Math.max(0, ...worths) - (effect.boon === 'heal' ? this.toll('healed') : 0);
      }
      case 'dice':
        return effect.change.op === 'reroll' ? -this.toll('rerolled') : 0;
      case 'recharge':
        return player.powerLeft === 0 ? 1 : 0;
    }
  }
}

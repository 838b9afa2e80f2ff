import { BACK_PATTERNS } from '../../assets/art/rewards/backs';
import { DICE_SETS } from '../../assets/art/rewards/dice';
import { HATS } from '../../assets/art/rewards/hats';
import { takeOffRewards, worn } from '../../assets/art/worn';
import type { GameTypes } from '../../machines/game';
import type { Update } from '../../match/seat';
import { wornReward } from '../../progress/wardrobe';
import type { GameModule } from './game-module';

export function wornHat(): typeof worn.hat {
  const outfit = wornReward('outfit');
  return outfit && { id: outfit.id, draw: HATS[outfit.id] };
}

function wearRewards(): void {
  const [dice, back] = [wornReward('dice'), wornReward('back')];
  worn.hat = wornHat();
  worn.dice = dice && DICE_SETS[dice.id];
  worn.back = back && { id: back.id, paint: BACK_PATTERNS[back.id] };
}

/** The same game, in which the first person wears the wardrobe's choice. Nobody does at a stand, or when only watching. */
export function withRewards<Types extends GameTypes>(module: GameModule<Types>): GameModule<Types> {
  return {
    ...module,
    play(shell, connection) {
      const [seat] = connection.held;
      const areShown = seat !== undefined && !shell.parameters.choice('mode', ['stand']);
      takeOffRewards();
      if (areShown) {
        wearRewards();
        // A character may be chosen after the match has begun.
        const follow = ({ seats: [first] }: Update<Types>): void => {
          worn.wearer = first && module.online.characterAt(first.view, seat);
        };
        follow(connection.latest);
        connection.subscribe(follow);
      }
      return module.play(shell, connection);
    },
  };
}

import { t } from '../../platform/online-text';
import type { Shell } from '../play/game-module';
import type { LoadedGame } from '../shell/loaded-game';
import { centred, type Node } from '../stage/node';
import { type Layer, layer } from '../stage/screen';
import { button } from '../widgets';

function relabelled(node: Node): Node {
  const { key, picture, control } = node;
  if (key !== 'start' || !picture) return node;
  const choice = {
    key,
    label: t('lobby.useOptions'),
    tone: 'go',
    beckons: true,
    rank: 10,
    press: control?.press,
  } as const;
  return button(choice, centred(node, picture.width, picture.height));
}

/** A game's own set-up screen. Its Start only leads back to the lobby, and says so. */
export function optionsScreen(shell: Shell, game: LoadedGame): Layer {
  const screen = game.setup(shell);
  return layer('setup', screen, { compose: (frame) => screen.compose(frame).map(relabelled) });
}

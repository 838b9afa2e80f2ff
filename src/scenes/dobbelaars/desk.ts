import type { Dobbelaars } from '../../machines/dobbelaars/game';
import type { GameDesk } from '../kit/desk';

export type Desk = GameDesk<Dobbelaars>;

import type { Room } from '../../../../rules/naheulbeuk/script';
import { ROOMS_A_TO_C } from './a-c';

export const ROOMS: readonly Room[] = [...ROOMS_A_TO_C];

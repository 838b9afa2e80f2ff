/** What a Test's world saw happen. The rules alone decide what it is worth. */
export type Report =
  /** Any toy: it had to be set up afresh, as after a reload, so the attempt starts over. */
  | { event: 'toy.reset' }
  /** Speed: the hand closed on the stack in flight. */
  | { event: 'tile.caught'; turned: boolean }
  /** Speed, Balance, Climbing, Endurance: the attempt is over. Coordination: one tile hit the floor. */
  | { event: 'tile.dropped' }
  /** Balance, Climbing: back on the chair with the tile. */
  | { event: 'hero.seated' }
  /** Skill: one of the 16 tiles came to rest in the box, or outside it. */
  | { event: 'tile.boxed' }
  | { event: 'tile.missed' }
  /** Coordination: one of the 16 tiles went all the way round. */
  | { event: 'tile.passed' }
  /** Dexterity: a house of all seven tiles began or ceased to stand in the box. */
  | { event: 'house.stood' }
  | { event: 'house.fell' }
  /** Dexterity: left alone, it has stood so still that it will last until the time ends. */
  | { event: 'house.settled' };

export interface Entry {
  id: string;
  game: string;
  /** The Test that it plays, if it is one. */
  test?: string;
}

const dobbelaars = (id: string): Entry => ({ id, game: 'dobbelaars' });
const munchkin = (id: string): Entry => ({ id, game: 'munchkin' });
const naheulbeuk = (id: string): Entry => ({ id, game: 'naheulbeuk' });
/** Its id starts with its Test. */
const test = (id: string): Entry => ({ ...naheulbeuk(id), test: id.split('-')[0] });

/** From the gate up, row by row. A portal build with `--only` replaces this module. */
export const FLOORS: Entry[][][] = [
  [
    [dobbelaars('first-throw'), naheulbeuk('first-word'), munchkin('knock-knock')],
    [dobbelaars('sleight-of-hand'), naheulbeuk('all-together'), test('speed-flip-and-catch')],
    [test('skill-into-the-box'), dobbelaars('pack-your-bag'), test('dexterity-house-of-cards')],
    [dobbelaars('dragon-snowball')],
  ],
  [
    [munchkin('three-ways-out'), test('climbing-high-chair'), naheulbeuk('first-camp')],
    [test('speed-thieving-bat'), munchkin('the-last-level'), test('intelligence-find-the-pairs')],
    [dobbelaars('magpie-swap'), test('balance-round-the-table'), munchkin('close-shave')],
    [naheulbeuk('dragon-chorus')],
  ],
  [
    [test('skill-in-a-gale'), dobbelaars('two-sixes'), naheulbeuk('short-fuse')],
    [munchkin('party-pooper'), test('coordination-pass-it-on'), test('dexterity-on-a-cart')],
    [naheulbeuk('locked-door'), test('endurance-hold-still'), dobbelaars('cursed-sixes')],
    [munchkin('dragon-fireworks')],
  ],
  [
    [test('balance-hiccups'), naheulbeuk('one-long-word'), munchkin('everything-must-go')],
    [dobbelaars('bodyguard'), test('intelligence-turning-table'), test('climbing-in-the-dark')],
    [munchkin('hired-muscle'), test('skill-off-the-slime'), naheulbeuk('four-burps')],
    [dobbelaars('three-heads')],
  ],
  [
    [test('coordination-mind-the-bombs'), dobbelaars('soft-cheese'), naheulbeuk('merry-go-round')],
    [munchkin('sensible-shoes'), test('speed-weightless'), test('endurance-fat-fly')],
    [dobbelaars('exact-change'), test('balance-sleeping-dragon'), naheulbeuk('two-hearts')],
    [munchkin('final-sprint')],
  ],
  [
    [test('dexterity-haunted-house'), munchkin('cursed-corridor'), test('climbing-flying-books')],
    [dobbelaars('boot-duel'), test('intelligence-one-good-look'), naheulbeuk('thorny-lich')],
    [test('coordination-minstrels-jig'), munchkin('double-trouble'), test('endurance-on-a-raft')],
    [naheulbeuk('zangdar-thrice')],
  ],
];

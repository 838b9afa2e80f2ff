const list = (words: string): string[] => words.trim().split(/\s+/);

/** Rude on their own, but found inside ordinary names: Cassie, Conrad, Nazim, Yoshito. English, French, then Dutch. */
const WORDS = new Set(
  list(`
    anal anus arse ass azz boob boobs cnt cock cok coon crap cum cunt cunts dck dik dix fag fags fak fap fck fcuk fcu fk fkn fku fu fuc
    fuk fuq fux gtfo jiz jizz kkk kys nazi nazis negro ngr nig paki piss porn porno pussy rape sex sexy shit shits shitty sht
    slut sluts ss stfu tit tits twat vag wank wtf xxx
    bite bites chatte chier con conne cons cul fdp fion garce negre nique ntm pd pede pute putes sexe teub tg zob
    hoer kak kk kkr klote kut kutje lul mof neger neuk nsb pik reet seks slet tering tiet tieten trut
  `),
);

/** Rude wherever they stand. */
const PARTS = list(`
  arsehole asshole bastard bitch blowjob bollock bullshit dickhead dildo dumbass faggot fuck hitler jackass nigga nigger
  penis retard shithead vagina wanker whore
  batard bougnoul branleu connard connasse couille encule enfoire merde niquer pouffiasse putain salaud salope tagueule
  flikker godver hoeren kanker klootzak kutwijf neuken tyfus
`);
/** Also with a letter drawn out. */
const ANY_PART = new RegExp(PARTS.map((part) => part.replace(/./g, '$&+')).join('|'));

const LOOKALIKES: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

function holdsRudeWord(text: string): boolean {
  const words = wordsOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  const whole = words.join('');
  // A part may span words only from the first letter, as in "f u c k": "Omer Deo" holds no rude word.
  return (
    WORDS.has(whole) ||
    whole.search(ANY_PART) === 0 ||
    wordsOf(text).some((word) => ANY_PART.test(word)) ||
    // Two letters are rude as initials, but beside a name they are a name: Li Fu.
    words.some((word) => word.length > 2 && WORDS.has(word))
  );
}

/** For initials and short names, in English, French and Dutch. It sees through case, accents, spacing and digits. */
export function isRude(name: string): boolean {
  const plain = name.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  const spelt = plain.replace(/[013457@$]/g, (sign) => LOOKALIKES[sign] ?? sign);
  return holdsRudeWord(plain) || (/\p{L}/u.test(plain) && holdsRudeWord(spelt));
}

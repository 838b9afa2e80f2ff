const STARTS_WITH_VOWEL = /^[aeiouàâéèêëîïôûœ]/i;

/** What a text may do to a name that it is given: `{{hero, de}}`. */
export const FORMATTERS: Record<string, (name: string) => string> = {
  /** French: du Nain, de l’Elfe, des Orques, d’Anna. */
  de: (name) => {
    if (/^les? /.test(name)) return name.replace(/^le /, 'du ').replace(/^les /, 'des ');
    if (name.startsWith('des ')) return FORMATTERS.de?.(name.slice(4)) ?? name;
    return STARTS_WITH_VOWEL.test(name) ? `d’${name}` : `de ${name}`;
  },
  /** French: au Nain, à l’Elfe, aux Orques. */
  a: (name) => (/^les? /.test(name) ? name.replace(/^le /, 'au ').replace(/^les /, 'aux ') : `à ${name}`),
  /** French: que le Nain, qu’Anna. */
  que: (name) => (STARTS_WITH_VOWEL.test(name) ? `qu’${name}` : `que ${name}`),
  capital: (name) => name.charAt(0).toUpperCase() + name.slice(1),
};

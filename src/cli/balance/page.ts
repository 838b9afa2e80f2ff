import type { Summary } from '../series';
import { axis, plot, scaleOf } from './chart';
import type { Figure, GameFigures, Sample } from './measure';
import { counted, intervalText, scoreText, targetText, valueText, verdictText } from './wording';

const STYLE = `
:root { color-scheme: light dark; --paper: #fbf6ea; --ink: #2a2118; --rule: #d9cdb4; --band: #cde5bd; --met: #23611c; --missed: #b01e1e }
@media (prefers-color-scheme: dark) {
  :root { --paper: #1d1823; --ink: #f1e8d6; --rule: #4a4156; --band: #2c4a2c; --met: #97dc8a; --missed: #ff9b8f }
}
body { max-width: 72rem; margin: 0 auto; padding: 1rem; background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif }
h2 { margin-top: 2.5rem; border-bottom: 3px solid var(--rule) }
h3 { margin: 1.75rem 0 0 }
h3 small { margin-left: .5rem; font-weight: normal }
p { max-width: 50rem; margin: .5rem 0 }
a { color: inherit }
.scroll { overflow-x: auto; margin-top: .5rem }
table { width: 100%; min-width: 68rem; border-collapse: collapse; table-layout: fixed; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: 0 .5rem; border-bottom: 1px solid var(--rule); text-align: right }
td { white-space: nowrap }
th:first-child { width: 21%; text-align: left }
tbody th { font-weight: normal }
.chart { width: 21%; padding: 0 1rem; text-align: center }
.narrow { width: 5% }
.range { width: 11% }
.target { width: 13% }
svg { display: block; width: 100%; overflow: visible; fill: currentColor }
text { font-size: .8rem; font-weight: normal; text-anchor: middle }
.band { fill: var(--band) }
.tick { stroke: var(--rule) }
.interval { stroke: currentColor; stroke-width: 2 }
.met { color: var(--met) }
.missed { color: var(--missed); font-weight: bold }`;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function table(label: string, figures: Figure[]): string {
  const unit = figures[0]?.unit;
  if (!unit) return '';
  const scale = scaleOf(figures);
  const rows = figures.map(
    (figure) => `<tr><th scope="row">${escaped(figure.title)}</th><td class="chart">${plot(figure, scale)}</td>
<td>${valueText(figure)}</td><td>${intervalText(figure)}</td><td>${counted(figure.trials)}</td>
<td>${targetText(figure)}</td><td class="${verdictText(figure)}">${verdictText(figure)}</td></tr>`,
  );
  const name = unit === 'percent' ? 'Win rate' : 'Difference';
  return `<div class="scroll" role="group" tabindex="0" aria-label="${escaped(label)}: ${name}"><table>
<thead><tr><th scope="col">Figure</th><th scope="col" class="chart">Chart${axis(scale, unit)}</th><th scope="col">${name}</th>
<th scope="col" class="range">95% interval</th><th scope="col" class="narrow">Trials</th><th scope="col" class="target">Target</th>
<th scope="col" class="narrow">Verdict</th></tr></thead>
<tbody>${rows.join('\n')}</tbody></table></div>`;
}

function part(title: string, method: string, figures: Figure[]): string {
  const tables = ['percent', 'points'].map((unit) =>
    table(
      title,
      figures.filter((figure) => figure.unit === unit),
    ),
  );
  return `<h3>${escaped(title)} <small>${scoreText(figures)}</small></h3><p>${escaped(method)}</p>${tables.join('')}`;
}

const section = ({
  game,
  title,
  rows,
  spreads,
}: GameFigures): string => `<section><h2 id="${game}">${escaped(title)}</h2>
${part('Tables', 'A trial is one whole game, played by bots.', rows)}
${spreads.map((spread) => part(spread.title, spread.method, spread.figures)).join('\n')}</section>`;

function overview({ game, title, rows, spreads }: GameFigures): string {
  const content = scoreText(spreads.flatMap(({ figures }) => figures));
  return `<li><a href="#${game}">${escaped(title)}</a>. Tables: ${scoreText(rows)}. Content: ${content}.</li>`;
}

/** One page that needs no other file, no script and no network. */
export function reportPage(games: GameFigures[], sample: Sample, summary: Summary): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dungeon Night: balance</title><style>${STYLE}</style></head>
<body><main><h1>Dungeon Night: balance</h1>
<p>Simulated games: ${counted(summary.games)}, or ${counted(sample.games)} a table, from seed “${escaped(sample.seed)}”.
Stalled: ${counted(summary.stalled)}. Broke an invariant: ${counted(summary.violations)}.</p>
<p>In each chart the dot is the measured figure, the line its 95% interval and the shaded band its target.
A target is met when the dot lies in the band.</p>
<ul>${games.map(overview).join('')}</ul>
${games.map(section).join('\n')}
</main></body></html>
`;
}

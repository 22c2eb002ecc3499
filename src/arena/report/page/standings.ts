import { element, withVariables } from '../../../web/dom';
import type { Results, Standing } from '../../tournament/results';
import type { ReportData } from '../replays';
import { columnsOf, conditionsOf, counted, faultLinesOf, resultHeadline, verdictLinesOf } from '../wording';

/** With more bots than this, the names over the cross table stand on end. */
const MOST_LEVEL_NAMES = 5;
/** With more, the cross table goes under the ranking even on a wide screen. */
const MOST_SIDE_BY_SIDE = 12;

/** `watch` shows the games of a pairing, given its index. */
export function standingsSection(data: ReportData, watch: (pairing: number) => void): HTMLElement {
  const { results, title } = data;
  const faults = faultLinesOf(results.standings).map((line) => element('li', {}, line));
  const heading = element(
    'div',
    {},
    element('p', { className: 'eyebrow' }, `${title} · ${conditionsOf(results)}`),
    element('h1', {}, resultHeadline(results)),
    ...verdictLinesOf(results).map((line) => element('p', {}, line)),
  );
  const links = [
    element('a', { href: '#show' }, 'Start the show'),
    element('a', { href: '#replay' }, 'Watch the games ↓'),
  ];
  return element(
    'section',
    { id: 'standings' },
    element('header', {}, heading, element('nav', {}, ...links)),
    withVariables(
      element(
        'div',
        { className: results.standings.length > MOST_SIDE_BY_SIDE ? 'tables' : 'tables side-by-side' },
        rankingTableOf(results),
        crossTableOf(data, watch),
      ),
      {
        bots: results.standings.length,
      },
    ),
    element(
      'p',
      { className: 'note' },
      "Each tile is the row's wins over the column: choose one to watch. ⚠ marks the row's technical losses. " +
        'Ratings are Elo, with 95% intervals.',
    ),
    ...(faults.length > 0 ? [element('h2', {}, 'Technical losses'), element('ul', {}, ...faults)] : []),
  );
}

function rankingTableOf(results: Results): HTMLElement {
  const { standings } = results;
  const columns = columnsOf(results);
  const headings = columns.map(({ heading }) => element('th', { scope: 'col' }, heading));
  return scrollingTable('ranking', standings, [...headings, element('td', { className: 'interval' })], (standing) => [
    ...columns.map(({ textOf }) => element('td', {}, textOf(standing))),
    element('td', { className: 'interval' }, intervalOf(standing, standings)),
  ]);
}

function crossTableOf({ results, pairings }: ReportData, watch: (pairing: number) => void): HTMLElement {
  const { standings, crossTable } = results;
  const tileAt = (own: Standing, row: number, other: Standing, column: number): HTMLElement[] => {
    const [wins, losses] = [crossTable[row]?.[column], crossTable[column]?.[row]];
    if (typeof wins !== 'number' || typeof losses !== 'number') return [];
    const index = pairings.findIndex(({ names }) => names.includes(own.name) && names.includes(other.name));
    const pairing = pairings[index];
    const failed = pairing?.technicalLosses[pairing.names.indexOf(own.name)] ?? 0;
    const score = `${own.name}: ${wins} of ${pairing?.played ?? wins + losses} against ${other.name}`;
    const title = failed > 0 ? `${score}, with a technical loss in ${counted(failed, 'game')}` : score;
    const onclick = (): void => {
      watch(index);
    };
    const className = failed > 0 ? 'faulted' : '';
    const tile = element('button', { title, ariaLabel: title, className, onclick, disabled: !pairing }, String(wins));
    return [withVariables(tile, { share: wins + losses > 0 ? wins / (wins + losses) : 0 })];
  };
  const headings = standings.map(({ name }) =>
    element('th', { scope: 'col', className: 'score' }, element('span', {}, name)),
  );
  return scrollingTable(
    standings.length > MOST_LEVEL_NAMES ? 'cross crowded' : 'cross',
    standings,
    headings,
    (own, row) =>
      standings.map((other, column) => element('td', { className: 'score' }, ...tileAt(own, row, other, column))),
  );
}

/** A row for each bot, which scrolls sideways if it must. */
function scrollingTable(
  className: string,
  standings: readonly Standing[],
  headings: readonly HTMLElement[],
  cellsOf: (standing: Standing, row: number) => readonly HTMLElement[],
): HTMLElement {
  const rows = standings.map((standing, row) =>
    element(
      'tr',
      { className: standing.rank === 1 ? 'leader' : '' },
      element('td', { className: 'rank' }, String(standing.rank)),
      element('th', { scope: 'row', className: 'name', title: standing.bot }, standing.name),
      ...cellsOf(standing, row),
    ),
  );
  const head = element(
    'tr',
    {},
    element('th', { scope: 'col', className: 'rank' }, '#'),
    element('th', { scope: 'col', className: 'name' }, 'Captain'),
    ...headings,
  );
  const table = element('table', {}, element('thead', {}, head), element('tbody', {}, ...rows));
  return element('div', { className: `scroller ${className}`, tabIndex: 0 }, table);
}

/** The interval as a bar, on a scale that all the rows share. */
function intervalOf({ ratingInterval: [low, high] }: Standing, standings: readonly Standing[]): HTMLElement {
  const ends = standings.flatMap(({ ratingInterval }) => ratingInterval);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const along = (rating: number): number => (rating - least) / (most - least);
  return withVariables(element('div', {}), { from: along(low), to: along(high) });
}

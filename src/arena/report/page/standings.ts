import { element, withVariables } from '../../../web/dom';
import type { Results, Standing } from '../../tournament/results';
import { columnsOf, conditionsOf, faultLinesOf, headlineOf } from '../wording';

/** With more bots than this, the names over the cross table stand on end. */
const MOST_LEVEL_NAMES = 6;

/** What shows the games between two captains, if the page holds any. */
type Watcher = (one: string, other: string) => (() => void) | undefined;

export function standingsSection(results: Results, watcherOf: Watcher): HTMLElement {
  const faults = faultLinesOf(results).map((line) => element('li', {}, line));
  const heading = element(
    'div',
    {},
    element('p', { className: 'eyebrow' }, `Battleship arena · ${conditionsOf(results)}`),
    element('h1', {}, headlineOf(results)),
  );
  return element(
    'section',
    { id: 'standings' },
    element('header', {}, heading, element('a', { href: '#replay' }, 'Watch the games ↓')),
    element('div', { className: 'scroller', tabIndex: 0 }, tableOf(results, watcherOf)),
    element(
      'p',
      { className: 'note' },
      "Each tile is the row's wins over the column: choose one to watch. Mean shots count games won by sinking. " +
        'Ratings are Elo, with 95% intervals.',
    ),
    ...(faults.length > 0 ? [element('h2', {}, 'Technical losses'), element('ul', {}, ...faults)] : []),
  );
}

function tableOf(results: Results, watcherOf: Watcher): HTMLElement {
  const { standings, crossTable, gamesPerPairing } = results;
  const columns = columnsOf(results);
  const heading = (text: string, className = ''): HTMLElement => element('th', { scope: 'col', className }, text);

  const scoreCell = (own: Standing, other: Standing, wins?: number | null): HTMLElement => {
    if (typeof wins !== 'number') return element('td', { className: 'score' });
    const onclick = watcherOf(own.name, other.name);
    const title = `${own.name}: ${wins} of ${gamesPerPairing} against ${other.name}`;
    const button = element('button', { title, ariaLabel: title, onclick, disabled: !onclick }, String(wins));
    return element('td', { className: 'score' }, withVariables(button, { share: wins / gamesPerPairing }));
  };
  const rows = standings.map((standing, row) =>
    element(
      'tr',
      { className: standing.rank === 1 ? 'leader' : '' },
      element('td', { className: 'rank' }, String(standing.rank)),
      element('th', { scope: 'row', className: 'name', title: standing.bot }, standing.name),
      ...columns.map(({ textOf }) => element('td', {}, textOf(standing))),
      element('td', { className: 'interval' }, intervalOf(standing, standings)),
      ...standings.map((other, column) => scoreCell(standing, other, crossTable[row]?.[column])),
    ),
  );
  const headings = element(
    'tr',
    {},
    heading('#', 'rank'),
    heading('Captain', 'name'),
    ...columns.map((column) => heading(column.heading)),
    element('td', {}),
    ...standings.map(({ name }) => element('th', { scope: 'col', className: 'score' }, element('span', {}, name))),
  );
  const table = element(
    'table',
    { className: standings.length > MOST_LEVEL_NAMES ? 'crowded' : '' },
    element('thead', {}, headings),
    element('tbody', {}, ...rows),
  );
  return withVariables(table, { bots: standings.length });
}

/** The interval as a bar, on a scale that all the rows share. */
function intervalOf({ ratingInterval: [low, high] }: Standing, standings: readonly Standing[]): HTMLElement {
  const ends = standings.flatMap(({ ratingInterval }) => ratingInterval);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const along = (rating: number): number => (rating - least) / (most - least);
  return withVariables(element('div', {}), { from: along(low), to: along(high) });
}

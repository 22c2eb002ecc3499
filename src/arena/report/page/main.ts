import { element } from '../../../web/dom';
import type { ReportData } from '../replays';
import { ReplayPlayer } from './replay-player';
import { standingsSection } from './standings';

const { results, pairings } = JSON.parse(document.getElementById('data')?.textContent ?? '') as ReportData;
const player = new ReplayPlayer(pairings);

const standings = standingsSection(results, (one, other) => {
  const index = pairings.findIndex(({ names }) => names.includes(one) && names.includes(other));
  if (index < 0) return undefined;
  return () => {
    player.watch(index);
  };
});

document.body.append(element('main', {}, standings, player.section));

import { element } from '../../../web/dom';
import type { ReportData } from '../replays';
import { standingsSection } from './standings';
import { ReplayPlayer } from './replay-player';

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

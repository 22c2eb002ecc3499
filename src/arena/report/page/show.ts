import { SEATS } from '../../../rules/battle';
import { element, withVariables } from '../../../web/dom';
import type { PairingReplays, Replay, ReportData } from '../replays';
import { conditionsOf, counted, resultHeadline, verdictLinesOf } from '../wording';
import { replayedGameOf } from './frame';
import { label, pressWithKeys, GameView } from './game-view';
import { programmeOf } from './programme';

const USUAL_SPEED = 8;
const HOLD_MS = { game: 2500, score: 5000, place: 2000 };
/** The places that are revealed one by one. Those below them come together. */
const PLACES_IN_SUSPENSE = 5;

/** A part of the show: one picture, or a run of them. */
interface Scene {
  readonly lastStep: number;
  draw(step: number): readonly Node[];
  /** How long a step stays on screen. */
  holdMs(step: number): number;
}

/** For a projector: one game after another with the running score, and nothing of the result until the end. */
export class Show {
  readonly section: HTMLElement;
  private readonly gameView = new GameView(USUAL_SPEED);
  private readonly view = element('div', { className: 'scene' });
  private readonly scenes: readonly Scene[];
  private scene = 0;
  private step = 0;
  private playing = false;
  private timer?: number;

  constructor(private readonly data: ReportData) {
    const play = programmeOf(data.pairings).flatMap(({ pairing, games, soFar }) => [
      ...games.map((replay) => this.gameScene(pairing, replay)),
      // A duel's score is its result.
      ...(data.pairings.length > 1 ? [scoreScene(pairing, soFar)] : []),
    ]);
    this.scenes = [titleScene(data), ...play, revealScene(data)];

    const { playButton, speed, shipsShown } = this.gameView;
    const button = (text: string, act: () => void): HTMLElement => element('button', { onclick: act }, text);
    playButton.onclick = () => {
      this.playing = !this.playing;
      if (this.scene === 0) this.goTo(1, 0);
      else this.goTo(this.scene, this.step);
    };
    shipsShown.onchange = () => {
      this.goTo(this.scene, this.step);
    };
    const back = button('Back', () => {
      this.goTo(Math.max(0, this.scene - 1), 0);
    });
    const skip = button('Skip', () => {
      const isLast = this.scene === this.scenes.length - 1;
      this.goTo(this.scene, isLast ? this.step + 1 : Math.max(this.step + 1, this.scenes[this.scene]?.lastStep ?? 0));
    });
    const finish = button('To the standings', () => {
      this.goTo(this.scenes.length - 1, 0);
    });
    this.section = element(
      'section',
      { className: 'screen show', ariaLabel: 'Show', tabIndex: -1 },
      this.view,
      element('footer', {}, playButton, back, skip, finish, label(shipsShown, 'Show ships'), label('Speed', speed)),
    );
    pressWithKeys(this.section, { ' ': playButton, ArrowLeft: back, PageUp: back, ArrowRight: skip, PageDown: skip });
    this.goTo(0, 0);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** A step past the end of a scene is the start of the next. */
  private goTo(index: number, step: number): void {
    const scene = this.scenes[index];
    if (!scene) return;
    if (step > scene.lastStep) {
      this.goTo(index + 1, 0);
      return;
    }
    [this.scene, this.step] = [index, step];
    this.stop();
    this.view.replaceChildren(...scene.draw(step));
    const holdMs = scene.holdMs(step);
    this.playing &&= holdMs < Infinity;
    this.gameView.playButton.textContent = this.playing ? 'Pause' : 'Play';
    const advance = (): void => {
      this.goTo(index, step + 1);
    };
    if (this.playing) this.timer = window.setTimeout(advance, holdMs);
  }

  private gameScene({ names, games, played }: PairingReplays, replay: Replay): Scene {
    const game = replayedGameOf(replay, names, this.data.results);
    const lastStep = game.battle.shots.length;
    return {
      lastStep,
      holdMs: (step) => (step === lastStep ? HOLD_MS.game : this.gameView.shotMs),
      draw: (step) => {
        const finished = games.slice(0, step === lastStep ? replay.number : replay.number - 1);
        const score = SEATS.map((seat) => finished.filter(({ winner }) => winner === seat).length).join(' – ');
        this.gameView.draw(game, step);
        const heading = element(
          'header',
          {},
          element('h1', { className: 'eyebrow' }, this.data.title),
          element('p', { className: 'running-score' }, score),
          element('p', { className: 'eyebrow' }, `Game ${replay.number} of ${played}`),
        );
        return [heading, this.gameView.boards, this.gameView.caption];
      },
    };
  }
}

function titleScene({ title, results }: ReportData): Scene {
  const names = results.standings.map(({ name }) => name).sort((one, other) => one.localeCompare(other));
  const entrants = element('ul', { className: 'entrants' }, ...names.map((name) => element('li', {}, name)));
  const conditions = element('p', { className: 'eyebrow' }, conditionsOf(results));
  return { lastStep: 0, holdMs: () => Infinity, draw: () => [card(title, conditions, entrants)] };
}

/** A pairing's full score, and the points from `soFar`, if any. */
function scoreScene({ names, wins, played }: PairingReplays, soFar: readonly PairingReplays[]): Scene {
  const draw = (): Node[] => {
    const points = new Map<string, number>();
    for (const pairing of soFar) {
      for (const seat of SEATS)
        points.set(pairing.names[seat], (points.get(pairing.names[seat]) ?? 0) + pairing.wins[seat]);
    }
    const rows = [...points].sort((one, other) => other[1] - one[1]).map(([name, total]) => ladderRow('', name, total));
    const score = element(
      'span',
      { className: 'pairing-score' },
      element('span', {}, names[0]),
      element('span', { className: 'running-score' }, wins.join(' – ')),
      element('span', {}, names[1]),
    );
    const words = rows.length > 0 ? 'Points so far:' : 'The points are hidden until the end.';
    const note = element('p', { className: 'eyebrow' }, `After ${counted(played, 'game')}. ${words}`);
    return [rows.length > 0 ? card(score, note, ladder(rows)) : card(score, note)];
  };
  return { lastStep: 0, holdMs: () => HOLD_MS.score, draw };
}

/** From the last place up. The first two come together, since the second would name the first. */
function revealScene({ title, results }: ReportData): Scene {
  const { standings } = results;
  const lastStep = Math.min(standings.length, PLACES_IN_SUSPENSE) - 1;
  const draw = (step: number): Node[] => {
    const hidden = step === lastStep ? 0 : lastStep + 1 - step;
    const rows = standings.map(({ rank, name, points }, index) =>
      index < hidden ? ladderRow('', '?', '') : ladderRow(rank, name, points),
    );
    const event = element('p', { className: 'eyebrow' }, title);
    if (hidden > 0) return [card('The standings', event, ladder(rows))];
    const verdict = verdictLinesOf(results).map((line) => element('p', {}, line));
    const link = element('a', { href: '#standings' }, 'The full results');
    return [card(resultHeadline(results), event, ladder(rows), ...verdict, link)];
  };
  return { lastStep, draw, holdMs: (step) => (step === lastStep ? Infinity : HOLD_MS.place) };
}

function card(heading: Node | string, ...parts: readonly Node[]): HTMLElement {
  return element('div', { className: 'card' }, element('h1', {}, heading), ...parts);
}

function ladder(rows: readonly HTMLElement[]): HTMLElement {
  return withVariables(element('ol', { className: 'ladder' }, ...rows), { bots: rows.length });
}

function ladderRow(rank: number | '', name: string, points: number | ''): HTMLElement {
  const cells = [rank, name, points].map((text) => element('span', {}, String(text)));
  return element('li', { className: rank === 1 ? 'leader' : '' }, ...cells);
}

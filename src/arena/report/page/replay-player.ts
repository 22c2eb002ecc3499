import { element } from '../../../web/dom';
import type { PairingReplays } from '../replays';
import { frameOf, type ReplayedGame, replayedGameOf } from './frame';

const SHOTS_PER_SECOND = [1, 2, 4, 8, 16, 32];
const USUAL_SPEED = 4;

/** The replay screen: a choice of game, two boards, and the controls. */
export class ReplayPlayer {
  readonly section: HTMLElement;
  private readonly pairing = element('select', { id: 'pairing' });
  private readonly game = element('select', { id: 'game' });
  private readonly speed = element('select', { id: 'speed' });
  private readonly shipsShown = element('input', { type: 'checkbox', checked: true });
  private readonly slider = element('input', { type: 'range', ariaLabel: 'Shot' });
  private readonly counter = element('span', { className: 'counter' });
  private readonly playButton = element('button', { className: 'primary' });
  private readonly boards = element('div', { className: 'boards' });
  private readonly caption = element('p', { id: 'caption', role: 'status' });
  private replayed?: ReplayedGame;
  private shots = 0;
  /** Set while playing. */
  private timer?: number;

  constructor(private readonly pairings: readonly PairingReplays[]) {
    this.pairing.append(...pairings.map(({ names }) => new Option(names.join(' v '))));
    this.speed.append(...SHOTS_PER_SECOND.map((rate) => new Option(`${rate} a second`, String(rate))));
    this.speed.value = String(USUAL_SPEED);
    this.pairing.onchange = this.loadPairing;
    this.game.onchange = this.loadGame;
    this.shipsShown.onchange = this.draw;
    this.playButton.onclick = this.playOrPause;
    this.slider.oninput = this.goTo(() => this.slider.valueAsNumber);

    const back = element('button', { onclick: this.goTo(() => this.shots - 1) }, 'Step back');
    const step = element('button', { onclick: this.goTo(() => this.shots + 1) }, 'Step');
    const skip = element('button', { onclick: this.goTo(() => Infinity) }, 'Skip to the result');
    const next = element('button', { onclick: this.nextGame }, 'Next game');
    const label = (...children: (Node | string)[]): HTMLElement => element('label', {}, ...children);
    this.section = element(
      'section',
      { id: 'replay', ariaLabel: 'Replay', tabIndex: -1 },
      element(
        'header',
        {},
        label('Pairing', this.pairing),
        label('Game', this.game),
        next,
        label(this.shipsShown, 'Show ships'),
        element('a', { href: '#standings' }, 'Standings ↑'),
      ),
      this.boards,
      this.caption,
      element('footer', {}, this.playButton, back, step, skip, this.slider, this.counter, label('Speed', this.speed)),
    );
    this.pressWithKeys({ ' ': this.playButton, ArrowLeft: back, ArrowRight: step, End: skip, n: next });
    this.loadPairing();
  }

  /** Brings a pairing's first game on screen and plays it. */
  watch(pairing: number): void {
    this.pairing.selectedIndex = pairing;
    this.loadPairing();
    this.section.scrollIntoView();
    this.section.focus({ preventScroll: true });
    this.playOrPause();
  }

  private get length(): number {
    return this.replayed?.battle.shots.length ?? 0;
  }

  private readonly loadPairing = (): void => {
    const games = this.pairings[this.pairing.selectedIndex]?.games ?? [];
    this.game.replaceChildren(...games.map(({ number }) => new Option(String(number))));
    this.loadGame();
  };

  private readonly loadGame = (): void => {
    const pairing = this.pairings[this.pairing.selectedIndex];
    const replay = pairing?.games[this.game.selectedIndex];
    this.replayed = pairing && replay && replayedGameOf(replay, pairing.names);
    this.goTo(() => 0)();
  };

  private readonly nextGame = (): void => {
    if (this.game.selectedIndex + 1 < this.game.length) {
      this.game.selectedIndex++;
      this.loadGame();
    } else {
      this.pairing.selectedIndex = (this.pairing.selectedIndex + 1) % this.pairing.length;
      this.loadPairing();
    }
  };

  /** A handler that pauses at some shot. */
  private goTo(shot: () => number): () => void {
    return () => {
      this.show(shot(), false);
    };
  }

  private readonly playOrPause = (): void => {
    const playing = this.timer === undefined;
    this.show(this.shots === this.length ? 0 : this.shots, playing);
  };

  private show(shots: number, playing: boolean): void {
    this.shots = Math.max(0, Math.min(shots, this.length));
    clearTimeout(this.timer);
    const advance = (): void => {
      this.show(this.shots + 1, true);
    };
    const delay = 1000 / Number(this.speed.value);
    this.timer = playing && this.shots < this.length ? window.setTimeout(advance, delay) : undefined;
    this.draw();
  }

  private readonly draw = (): void => {
    if (!this.replayed) return;
    const { boards, caption, tone } = frameOf(this.replayed, this.shots, this.shipsShown.checked);
    this.boards.replaceChildren(...boards);
    Object.assign(this.caption, { textContent: caption, className: tone });
    Object.assign(this.slider, { max: this.length, value: this.shots });
    this.counter.textContent = `${this.shots} / ${this.length}`;
    this.playButton.textContent = this.timer === undefined ? 'Play' : 'Pause';
  };

  private pressWithKeys(buttons: Readonly<Record<string, HTMLElement>>): void {
    this.section.onkeydown = (event) => {
      const button = buttons[event.key];
      const meantForControl =
        event.target instanceof HTMLSelectElement || (event.key === ' ' && event.target !== this.section);
      if (!button || meantForControl || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      button.click();
    };
  }
}

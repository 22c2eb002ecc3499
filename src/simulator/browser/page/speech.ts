import { byId } from './by-id';

/** The part of SpeechRecognition that is used here. TypeScript declares only its events. */
interface Recogniser {
  lang: string;
  onresult: (event: SpeechRecognitionEvent) => void;
  onerror: (event: SpeechRecognitionErrorEvent) => void;
  onend: () => void;
  start(): void;
  abort(): void;
}

type Offered = Partial<Record<'SpeechRecognition' | 'webkitSpeechRecognition', new () => Recogniser>>;

const NOT_ALLOWED = 'The browser does not let this page use the microphone. You can type instead.';
const TROUBLES: Readonly<Record<string, string>> = {
  aborted: '',
  'no-speech': '',
  'not-allowed': NOT_ALLOWED,
  'service-not-allowed': NOT_ALLOWED,
  'audio-capture': 'No microphone was found. You can type instead.',
};

/** The microphone and the loudspeaker. Each shows its button only in a browser that offers it. */
export class BrowserSpeech {
  private readonly microphone = byId('microphone', HTMLElement);
  private readonly speaker = byId('speaker', HTMLElement);
  private readonly recogniser?: Recogniser;
  private utterance?: SpeechSynthesisUtterance;
  /** The last thing said came through the microphone. */
  private spokenTo = false;

  constructor(onHeard: (line: string) => void, onTrouble: (message: string) => void) {
    const Recognition = (window as Offered).SpeechRecognition ?? (window as Offered).webkitSpeechRecognition;
    this.microphone.hidden = !Recognition;
    this.speaker.hidden = !('speechSynthesis' in window);
    this.microphone.addEventListener('click', () => {
      if (isOn(this.microphone)) this.hush();
      else this.listen();
    });
    this.speaker.addEventListener('click', () => {
      this.speaker.ariaPressed = String(!isOn(this.speaker));
      if (!isOn(this.speaker)) this.stopSpeaking();
    });
    if (!Recognition) return;
    const recogniser = (this.recogniser = new Recognition());
    recogniser.lang = navigator.language.startsWith('en-') ? navigator.language : 'en-US';
    recogniser.onresult = ({ results }) => {
      onHeard(results[0]?.[0]?.transcript ?? '');
      this.spokenTo = true;
    };
    recogniser.onerror = ({ error }) => {
      onTrouble(TROUBLES[error] ?? `Speech recognition failed (${error}). You can type instead.`);
    };
    recogniser.onend = () => (this.microphone.ariaPressed = 'false');
  }

  /** As on an Echo, whoever spoke is answered aloud, and is listened to again after a question. */
  reply(words: string, isQuestion: boolean): void {
    const { spokenTo } = this;
    this.spokenTo = false;
    if (this.speaker.hidden || !(spokenTo || isOn(this.speaker))) return;
    // An open microphone would hear Alexa.
    this.hush();
    const utterance = (this.utterance = new SpeechSynthesisUtterance(words));
    utterance.lang = 'en-US';
    // The other voices send the text over the network.
    utterance.voice = speechSynthesis.getVoices().find((one) => one.localService && one.lang.startsWith('en')) ?? null;
    utterance.onend = () => {
      if (spokenTo && isQuestion && this.utterance === utterance) this.listen();
    };
    speechSynthesis.speak(utterance);
  }

  /** Stops both speaking and listening. */
  hush(): void {
    this.spokenTo = false;
    this.stopSpeaking();
    this.recogniser?.abort();
  }

  private listen(): void {
    this.stopSpeaking();
    if (isOn(this.microphone)) return;
    this.microphone.ariaPressed = 'true';
    this.recogniser?.start();
  }

  private stopSpeaking(): void {
    if (this.utterance) speechSynthesis.cancel();
    this.utterance = undefined;
  }
}

function isOn(button: HTMLElement): boolean {
  return button.ariaPressed === 'true';
}

import type { HeardCommand, MissingFeature, SmallTalk, Topic } from '../dialog/input/command';

/**
 * Whatever can be asked for in so many words, with no square or other detail in them. To add one, give it a row here
 * and its phrases under the same name in each language's samples. It becomes a value of the REQUEST slot.
 */
const PLAIN = {
  yes: { kind: 'yes' },
  no: { kind: 'no' },
  stop: { kind: 'stop' },
  cancel: { kind: 'cancel' },
  pause: { kind: 'pause' },
  help: { kind: 'help' },
  repeat: { kind: 'repeat' },
  resume: { kind: 'resume' },
  next: { kind: 'next' },
  think: { kind: 'think' },
  chat: { kind: 'chat' },
  first: { kind: 'pick', index: 0 },
  second: { kind: 'pick', index: 1 },
  last: { kind: 'pick', index: -1 },

  'start-over': { kind: 'start', settings: {} },
  'play-again': { kind: 'start', settings: {}, again: true },
  classic: { kind: 'start', settings: { ruleSet: 'classic' } },
  'five-ships': { kind: 'start', settings: { ruleSet: 'five-ship' } },
  daily: { kind: 'daily' },
  undo: { kind: 'undo' },
  misheard: { kind: 'misheard' },
  'give-up': { kind: 'give-up' },
  'keep-going': { kind: 'keep-going' },
  'other-way': { kind: 'keep-going', reverse: true },

  'on-paper': { kind: 'choose-placement', placement: 'paper' },
  recite: { kind: 'recite' },
  slipped: { kind: 'unsure', command: { kind: 'recite' } },
  'place-aloud': { kind: 'choose-placement', placement: 'aloud' },
  'place-for-me': { kind: 'choose-placement', placement: 'automatic' },
  'place-rest': { kind: 'place-rest' },
  shuffle: { kind: 'shuffle' },
  'same-fleet': { kind: 'same-fleet' },

  status: { kind: 'status' },
  hint: { kind: 'hint' },
  'last-shots': { kind: 'last-shots' },
  'own-board': { kind: 'read-board', whose: 'you' },
  record: { kind: 'record' },
  'review-match': { kind: 'review', focus: 'match' },
  'review-challenge': { kind: 'review', focus: 'challenge' },
  progress: { kind: 'progress' },
  learnt: { kind: 'learnt' },
  situation: { kind: 'situation' },
  'largest-gap': { kind: 'largest-gap' },
  recap: { kind: 'recap' },

  settings: { kind: 'settings' },
  easier: { kind: 'adjust', setting: 'level', by: -1 },
  harder: { kind: 'adjust', setting: 'level', by: 1 },
  slower: { kind: 'adjust', setting: 'pace', by: -1 },
  faster: { kind: 'adjust', setting: 'pace', by: 1 },
  brief: { kind: 'set', settings: { brief: true } },
  full: { kind: 'set', settings: { brief: false } },
  'sounds-on': { kind: 'set', settings: { sounds: true } },
  'sounds-off': { kind: 'set', settings: { sounds: false } },
  'spelling-on': { kind: 'set', settings: { spelling: true } },
  'spelling-off': { kind: 'set', settings: { spelling: false } },
  'tips-off': { kind: 'set', settings: { tips: false } },
  'by-ear': { kind: 'set', settings: { byEar: true } },
  'by-eye': { kind: 'set', settings: { byEar: false } },
  'take-turns': { kind: 'set', settings: { turnRule: 'alternate' } },
  'hit-again': { kind: 'set', settings: { turnRule: 'hit-again' } },
  'usual-turns': { kind: 'set', settings: { turnRule: 'usual' } },
  salvo: { kind: 'set', settings: { turnRule: 'salvo' } },
  erase: { kind: 'erase' },

  someone: { kind: 'someone' },
  here: { kind: 'together', isAnswer: true },
  elsewhere: { kind: 'invite', isAnswer: true },
  'add-player': { kind: 'switch-player', isNew: true },
  who: { kind: 'who-is-playing' },
  check: { kind: 'check' },
  deadline: { kind: 'deadline' },
  alerts: { kind: 'alerts' },
  rematch: { kind: 'rematch' },
  resign: { kind: 'resign' },
  'cancel-invitation': { kind: 'cancel-invitation' },
  switch: { kind: 'switch' },
  'to-match': { kind: 'switch', to: 'match' },
  'to-alexa': { kind: 'switch', to: 'alexa' },
} as const satisfies Record<string, HeardCommand>;

/** Each topic, missing feature and kind of small talk is a request without a row. */
export type RequestName =
  keyof typeof PLAIN | `explain:${Topic}` | `unavailable:${MissingFeature}` | `chat:${SmallTalk}`;

export function commandFor(request: RequestName): HeardCommand {
  const [kind, subject] = request.split(':');
  if (subject === undefined) return PLAIN[request as keyof typeof PLAIN];
  return (kind === 'unavailable' ? { kind, feature: subject } : { kind, topic: subject }) as HeardCommand;
}

/**
 * The requests with an intent to themselves: Amazon's own, and those that are often one word. A slot needs a word
 * before or after it, since a sample that is nothing but a slot competes with every shot.
 */
export const REQUEST_INTENTS: Readonly<Record<string, RequestName>> = {
  'AMAZON.StopIntent': 'stop',
  'AMAZON.CancelIntent': 'cancel',
  'AMAZON.HelpIntent': 'help',
  'AMAZON.YesIntent': 'yes',
  'AMAZON.NoIntent': 'no',
  'AMAZON.RepeatIntent': 'repeat',
  'AMAZON.PauseIntent': 'pause',
  'AMAZON.ResumeIntent': 'resume',
  'AMAZON.NextIntent': 'next',
  'AMAZON.StartOverIntent': 'start-over',
  PlayAgainIntent: 'play-again',
  ClassicIntent: 'classic',
  FiveShipsIntent: 'five-ships',
  SalvoIntent: 'salvo',
  TakeTurnsIntent: 'take-turns',
  DailyIntent: 'daily',
  UndoIntent: 'undo',
  MisheardIntent: 'misheard',
  ThinkIntent: 'think',
  GiveUpIntent: 'give-up',
  PlayOnPaperIntent: 'on-paper',
  ShuffleIntent: 'shuffle',
  ShowStatusIntent: 'status',
  HintIntent: 'hint',
  RecordIntent: 'record',
  EasierIntent: 'easier',
  HarderIntent: 'harder',
  DeleteDataIntent: 'erase',
  CheckIntent: 'check',
  RematchIntent: 'rematch',
  SwitchGamesIntent: 'switch',
  HereIntent: 'here',
  GreetingIntent: 'chat:greeting',
  ThanksIntent: 'chat:thanks',
  CheerIntent: 'chat:cheer',
  DismayIntent: 'chat:dismay',
};

/** Intents that the model has no samples for. A model that is already deployed still sends them. */
export const RETIRED_INTENTS: Readonly<Record<string, RequestName>> = {
  'AMAZON.NavigateHomeIntent': 'stop',
  ResumeIntent: 'resume',
  ChatIntent: 'chat',
  PlaceAloudIntent: 'place-aloud',
  PlaceForMeIntent: 'place-for-me',
  PlaceRestIntent: 'place-rest',
  SameFleetIntent: 'same-fleet',
  LastShotsIntent: 'last-shots',
  ReadOwnBoardIntent: 'own-board',
  SettingsIntent: 'settings',
  BriefRepliesIntent: 'brief',
  FullRepliesIntent: 'full',
  SoundsOnIntent: 'sounds-on',
  SoundsOffIntent: 'sounds-off',
  SpellingOnIntent: 'spelling-on',
  SpellingOffIntent: 'spelling-off',
  HitShootsAgainIntent: 'hit-again',
  AlertsIntent: 'alerts',
  ResignMatchIntent: 'resign',
  CancelInvitationIntent: 'cancel-invitation',
  SwitchToMatchIntent: 'to-match',
  SwitchToAlexaIntent: 'to-alexa',
};

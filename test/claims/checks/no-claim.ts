/** These say nothing of the log, the fleets or the record. */
export const NO_CLAIM = [
  // Greetings, small talk and headings.
  'welcome welcome-back goodbye chat sorry done carry-on new-game take-your-time',
  'about-last-game about-match about-solo about-together about-challenge',
  // Help, and rules that hold in every game.
  'help more-help explain unavailable tip salvo-tip at-limit which-setting from-next-game say-next',
  'place-by-voice how-to-place how-to-correct how-to-recite how-to-switch no-alerts no-deadline',
  // What was not understood, and what the game in hand does not allow.
  'not-understood name-a-square no-square name-a-result off-board half-code no-such-ship unknown-ship no-game game-over',
  'answer-first not-on-paper already-on-paper ships-on-paper nothing-to-answer shot-held place-first already-placed',
  'too-late-to-arrange not-straight runs-off-board wrong-length no-room-for-rest fleet-secret fleets-hidden challenge-secret',
  'no-own-fleet no-hints no-undo out-of-turn rules-first move-not-made game-changed',
  // Saving and damage, which the tests of the store provoke.
  'game-kept card-sent not-saved unconfirmed unreachable newer-format fault erased erased-since match-newer',
  'player-damaged solo-damaged detail-damaged match-damaged together-damaged challenge-damaged',
  // Who has which seat, which the household walk and the tests of matches check.
  'player-changed side-taken playing-as household solo-waits no-opponent-yet no-match already-in-match',
  'invited still-open invitation-kept no-invitation invitation-cancelled own-invitation-dropped own-code code-refused',
  'no-rematch rematch-kept rematch-lapsed rematch-declined rematch-refused rematch-missed rematch-waits match-lapsed',
].flatMap((line) => line.split(' '));

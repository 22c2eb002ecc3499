import type { Grammar } from '../../../grammar';

const THE_SHIP = '[a|the|my] {ship}';
const THEN_FIRE = '[[and] (fire|shoot) [at]|and|my shot is|my turn]';

export const paper = {
  PlayOnPaperIntent: [
    '[play|play it|switch to] [on] paper [mode]',
    '(use|play with) [pen and|pencil and] paper',
    '[start a|play a|start a new|new] paper game',
    '(my ships are|i have my ships) on paper',
    '(pen|pencil) and paper',
    "(i have|i've got|use|i'm using) my own (board|grid|paper)",
    "(paper on|paper mode on|turn on paper [mode]|i have [a pen and] paper|(i drew|i've drawn) my ships)",
  ],
  AnswerIntent: [
    '[yes] {result}',
    `{result} ${THEN_FIRE} {square}`,
    'yes {result} {square}',
    `{result} ${THE_SHIP}`,
    `{result} ${THE_SHIP} [fire at|and fire at|and] {square}`,
    '{result} on (a|the|my) {ship}',
    '[my|the] {ship} [is] {result}',
    '{ship} {result} {square}',
    "{result} (how about|what about|i'll try|try|i fire at|now|my go) {square}",
    '(my|the) {ship} (was|has been) {result}',
  ],
  MissAndFireIntent: ['(nope|nah) [fire at] {square}'],
  CorrectAnswerIntent: [
    '[actually|sorry|correction|no] {square} (was|is|was actually|was really|should be|should have been) {result}',
    '{square} {result}',
    '{result} [my {ship}] (at|on) {square}',
    '(change|correct) {square} to {result}',
    'mark {square} as {result}',
    '(actually|sorry|oops|wait|no wait|no sorry|correction|i was wrong|i made a mistake|my mistake) [it was|that was] {correction}',
    '(i meant|i mean|no i meant|i meant to say|i should have said|make that|change (that|it) to|no (it|that) was) {correction}',
    '(the last one|that last one|the last shot|your last shot|the one before) was [actually] {correction}',
    '(it|that) (was actually|was really|should have been) {correction}',
    'you (did|actually|actually did) {correction} {square}',
    '(i was wrong|i made a mistake|my mistake|oops|wait|i lied) {square} was {result}',
    '{square} {result} [on] [my|the] {ship}',
    '[actually|sorry|no] {square} was [actually] [{result} on] (my|the) {ship}',
    '(actually|sorry|no|i meant) [it was|that was] {correction} [on] [my|the] {ship}',
  ],
} satisfies Partial<Grammar['samples']>;

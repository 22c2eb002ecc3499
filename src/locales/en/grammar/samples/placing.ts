import type { Grammar } from '../../../grammar';

const SHIPS = '(ships|fleet)';
const GOING = '[going|heading|facing|pointing]';
const THE_SHIP = '[a|the|my] {ship}';

export const placing = {
  PlaceAloudIntent: [
    `[i'll|i will|let me] (place|arrange|position|set up) my [own] ${SHIPS} [myself]`,
    "[i'll|i will|let me] place (them|the ships) myself",
    '(place ships|place ships aloud|place my ships aloud|place my ships by voice|manual placement)',
    '(choose|pick) (my own ships|where my ships go)',
    '(put my ships myself|do it myself|place my own|place them|place my boats)',
  ],
  PlaceForMeIntent: [
    `(place|arrange|set up) (my ships|my fleet|the ships|them) (for me|automatically|randomly|at random)`,
    `you place (my ships|my fleet|the ships|them) [for me]`,
    '(random|automatic) (placement|ships|fleet)',
    '(play without paper|stop playing on paper|no paper|automatic|you do it)',
    '(i want you to|you can) place (my ships|my fleet|them) [for me]',
    '(auto place|auto|place (randomly|automatically)|do it for me|put (my ships|them) anywhere|hide my ships [for me])',
    "(paper [mode] off|turn off paper [mode]|i (don't have|haven't got) [a|any] (paper|pen|pencil)|without paper)",
  ],
  PlaceShipIntent: [
    '[place|from|place a ship from] {square} (to|through|till|until|(down|up|across|over|through) to) {end}',
    '{square} to {row}',
    `[place|put] ${THE_SHIP} [from|at|on] {square} to {end}`,
    '{ship} [from|at|on] {square} to {row}',
    `[place|put] ${THE_SHIP} [at|on] {square}`,
    `[place|put] ${THE_SHIP} (at|on|from) {square} [going] {direction}`,
    `{ship} [at] {square} ${GOING} {direction}`,
    `[from|start at] {square} ${GOING} {direction}`,
    '{ship} {direction} (from|at) {square}',
    '{direction} from {square}',
    '(place|put) [it|one|a ship] (at|on) {square} [[going] {direction}]',
    'place {square}',
    `place ${THE_SHIP}`,
    '{ship}',
    "(it's|it was|that's|that was) (my|the) {ship}",
    '[{ship}] between {square} and {end}',
    '[{ship} in|{ship}] column {column} (row|rows) {row} to {end}',
    '[{ship} in|{ship}] row {row} (column|columns) {column} to {end}',
    '{direction} (at|on|starting at) {square}',
    `(place|put) ${THE_SHIP} {direction} (at|on|from) {square}`,
    `[{ship}] starting (at|from) {square} ${GOING} {direction}`,
    '{ship} [from|at] {square} (till|until|through|(down|up|across) to) {end}',
    '(my|the) {ship} (goes|is) (at|on|from) {square} [to {end}|[going] {direction}]',
    '(another {ship}|[the] next one) (at|on) {square}',
  ],
  DirectionIntent: [
    '{direction} {row}',
    '[{row}] {direction} [of] {square}',
    `${GOING} {direction}`,
    '(go|it goes) {direction}',
    '(make it|put it|place it) {direction}',
  ],
  TakeBackIntent: [
    '(take it back|take back|remove it|move it)',
    '(take back|remove|undo|move|pick up) (the|that|my) [last] ship',
    `(take back|remove|move|pick up) ${THE_SHIP} [(at|on) {square}]`,
    'take (the|my) {ship} back',
    '(take back|remove) [the ship at|the ship on] {square}',
    '(delete|erase) (the|that|my) [last] ship',
    '(delete|undo) (the|my) {ship}',
    '(remove|delete) the last one',
  ],
  PlaceRestIntent: [
    '[you] (place|do|finish|fill in) the (rest|others|remaining ships) [for me]',
    `place the rest of (my|the) ${SHIPS}`,
    '(the rest|finish for me)',
    '(finish (it|them|my fleet) [for me]|you finish [it]|(randomize|randomise|auto place) the rest|the rest at random)',
  ],
  ShuffleIntent: [
    `(shuffle|reshuffle|rearrange|randomize|randomise) [them|again|my ships|my fleet|the ships]`,
    '(mix them up|another layout|a different layout)',
    '(move my ships [around]|mix it up|new layout|change my ships)',
  ],
  SameFleetIntent: [
    '[the] same [ships|fleet|layout] as (last time|before|last game)',
    '[use] [the] same (ships|fleet|layout)',
    '(use my last fleet|same again)',
    '(like last time|same (places|positions)|my usual [fleet])',
  ],
} satisfies Partial<Grammar['samples']>;

import type { Field } from '../shared/fields';
import type { Attribute } from './sheet';

/** How each attribute is asked for. */
export const FIELDS: Readonly<Record<Attribute, Field>> = {
  for: { label: 'Follow the board above', kind: 'flag', wide: true },
  game: { label: 'Game: a name, or rules', kind: 'rules', placeholder: 'bean', wide: true },
  misere: { label: 'Misère play', kind: 'flag' },
  controls: { label: 'Buttons' },
  letters: { label: 'Letters', options: { '': 'W and L', NP: 'N and P' } },
  position: { label: 'Position', placeholder: 'the usual one' },
  opponent: {
    label: 'Opponent',
    options: { '': 'Perfect', random: 'Random', mirror: 'Mirror', human: 'A friend' },
  },
  skill: { label: 'Skill, from 0 to 1', placeholder: '1' },
  first: { label: 'First move', options: { '': 'The reader', computer: 'The computer' } },
  hints: { label: 'Hints', options: { '': 'None', ask: 'On request', always: 'Always' } },
  names: { label: 'Players’ names', placeholder: 'Red, Blue' },
  labels: { label: 'Heaps’ names', placeholder: 'Left, Right' },
  piece: {
    label: 'Pieces',
    options: {
      '': 'The usual',
      bean: 'Beans',
      coin: 'Coins',
      pin: 'Pins',
      queen: 'A queen',
      rook: 'A rook',
      king: 'A king',
    },
  },
  view: {
    label: 'Drawn as',
    options: {
      '': 'The usual',
      heaps: 'Heaps',
      grid: 'A grid',
      track: 'A track',
      bar: 'A bar',
      coins: 'A row of coins',
    },
  },
  description: { label: 'The rules in your own words', kind: 'prose', wide: true },
  seed: { label: 'Seed', placeholder: 'random' },
  mode: { label: 'Mode', options: { '': 'Explore', steps: 'Step by step', quiz: 'Fill it in' } },
  show: {
    label: 'Table shows',
    options: { '': 'Outcomes', grundy: 'Grundy values', remoteness: 'Remoteness' },
  },
  size: { label: 'Table size', placeholder: 'automatic' },
  heaps: { label: 'Number of heaps', placeholder: 'automatic' },
  reveal: { label: 'Reveal to remoteness', placeholder: 'everything' },
  highlight: { label: 'Outline a claim', kind: 'notation', placeholder: 'such as x = y', wide: true },
  wrap: { label: 'Wrap a strip at', placeholder: 'automatic' },
  slice: { label: 'Sizes of later heaps' },
  claim: {
    label: 'Claim to start from',
    kind: 'notation',
    placeholder: 'none: the reader writes one',
    wide: true,
  },
  strategy: { label: 'Strategy', kind: 'rules', wide: true },
  positions: { label: 'Positions, separated by |', placeholder: 'drawn at random', wide: true },
  count: { label: 'Questions', placeholder: '5' },
  max: { label: 'Largest heap', placeholder: '15' },
};

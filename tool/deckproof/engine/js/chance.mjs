// Seeded chance. It gives the numbers of Python's `Random(text).random`, a Mersenne Twister, so
// that a seed deals the same game in both languages.

import { sha512 } from "./sha512.mjs";

const SIZE = 624;

/** Each purpose has its own stream, so that one secret never shifts the draw of another. */
export function shuffled(items, seed, purpose) {
  const draw = stream(`${BigInt(seed).toString(16)}/${purpose}`);
  return Array.from(items, (item) => [draw(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

function stream(text) {
  const state = seeded(keyOf(text));
  let place = 0;
  function next() {
    const joined = (state[place] & 0x80000000) | (state[(place + 1) % SIZE] & 0x7fffffff);
    state[place] = state[(place + 397) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let bits = state[place];
    place = (place + 1) % SIZE;
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return bits ^ (bits >>> 18);
  }
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

// The ASCII text and its digest make one number, which is cut into 32-bit words from its low end.
function keyOf(text) {
  const bytes = Array.from(text, (letter) => letter.charCodeAt(0));
  const key = [];
  [...bytes, ...sha512(bytes)].reverse().forEach((byte, i) => {
    key[i >> 2] |= byte << (8 * (i & 3));
  });
  return key;
}

function seeded(key) {
  const state = new Uint32Array(SIZE);
  const spread = (i, factor) => Math.imul(state[i - 1] ^ (state[i - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let i = 1; i < SIZE; i++) state[i] = spread(i, 1812433253) + i;
  let place = 1;
  function stir(factor, added) {
    state[place] = (state[place] ^ spread(place, factor)) + added;
    if (++place === SIZE) [state[0], place] = [state[SIZE - 1], 1];
  }
  for (let i = 0; i < Math.max(SIZE, key.length); i++) {
    stir(1664525, key[i % key.length] + (i % key.length));
  }
  for (let i = 1; i < SIZE; i++) stir(1566083941, -place);
  state[0] = 0x80000000;
  return state;
}

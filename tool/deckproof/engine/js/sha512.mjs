// SHA-512. The platform's own is asynchronous, and absent from pages served over plain HTTP.

const word = (number) => BigInt.asUintN(64, number);
const turn = (x, bits) => word((x >> bits) | (x << (64n - bits)));

let constants;

// The standard defines its constants as the fractions of the roots of the first primes.
function findConstants() {
  const primes = [];
  for (let n = 2n; primes.length < 80; n++) {
    if (primes.every((prime) => n % prime)) primes.push(n);
  }
  const fraction = (degree) => (prime) => {
    let root = 0n;
    for (let bit = 1n << 68n; bit; bit >>= 1n) {
      if ((root | bit) ** degree <= prime << (64n * degree)) root |= bit;
    }
    return word(root);
  };
  return { start: primes.slice(0, 8).map(fraction(2n)), rounds: primes.map(fraction(3n)) };
}

/** The digest of an array of bytes, as an array of bytes. */
export function sha512(bytes) {
  constants ??= findConstants();
  const padded = new Uint8Array(Math.ceil((bytes.length + 17) / 128) * 128);
  const message = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  let state = constants.start;
  for (let block = 0; block < padded.length; block += 128) {
    const w = Array.from({ length: 16 }, (_, i) => message.getBigUint64(block + 8 * i));
    for (let i = 16; i < 80; i++) {
      const [x, y] = [w[i - 15], w[i - 2]];
      const early = turn(x, 1n) ^ turn(x, 8n) ^ (x >> 7n);
      const late = turn(y, 19n) ^ turn(y, 61n) ^ (y >> 6n);
      w[i] = word(w[i - 16] + early + w[i - 7] + late);
    }
    const mixed = constants.rounds.reduce(([a, b, c, d, e, f, g, h], constant, i) => {
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const first = h + (turn(e, 14n) ^ turn(e, 18n) ^ turn(e, 41n)) + choice + constant + w[i];
      const second = (turn(a, 28n) ^ turn(a, 34n) ^ turn(a, 39n)) + majority;
      return [word(first + second), a, b, c, word(d + first), e, f, g];
    }, state);
    state = state.map((value, i) => word(value + mixed[i]));
  }
  const digest = new DataView(new ArrayBuffer(64));
  state.forEach((value, i) => digest.setBigUint64(8 * i, value));
  return [...new Uint8Array(digest.buffer)];
}

// Asks the server. Whatever goes wrong is thrown as an error with a `message` and a `hint`.

const MOST_BYTES = 50 * 1024 * 1024;

export class Refusal extends Error {
  constructor({ message, hint }) {
    super(message);
    this.hint = hint;
  }
}

async function answer(name, options) {
  const response = await fetch(name, options).catch(() => null);
  const data = await response?.json().catch(() => undefined);
  if (data === undefined) {
    throw new Refusal({
      message: "the studio does not answer, so what you type here now is not kept",
      hint: "start `deckproof studio` again, and use the page that it opens",
    });
  }
  if (!response.ok) throw new Refusal(data);
  return data;
}

export function get(name, query = {}) {
  return answer(`${name}?${new URLSearchParams(query)}`);
}

export function post(name, data = {}, options = {}) {
  const headers = { "Content-Type": "application/json" };
  const whole = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);
  return answer(name, { method: "POST", headers, body: JSON.stringify(data, whole), ...options });
}

export async function upload(name, file, query = {}) {
  if (file.size > MOST_BYTES) {
    throw new Refusal({ message: `\`${file.name}\` is too large`, hint: "make it smaller" });
  }
  const headers = { "Content-Type": "application/octet-stream" };
  const address = `${name}?${new URLSearchParams({ ...query, name: file.name })}`;
  return answer(address, { method: "POST", headers, body: file });
}

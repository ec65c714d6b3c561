// localStorage under the same prefix as browser/storage.py. If it is blocked, nothing is remembered.

const PREFIX = "poker-drunkard:setting:";

export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    // Python tells the player when there is a game to lose.
  }
}

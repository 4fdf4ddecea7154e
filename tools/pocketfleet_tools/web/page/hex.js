// Bytes as text, which is how they reach Python, storage and other tabs.

export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const fromHex = (hex) =>
  Uint8Array.from(hex.match(/../g), (pair) => Number.parseInt(pair, 16));

// The site's own packed files. They are deflated, since not every host compresses.

/** Resolves to a response with the file's plain bytes. */
export async function fetchDeflated(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing (${response.status}).`);
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate")));
}

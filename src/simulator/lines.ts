/** A longer line of input is refused. */
export const MAX_LINE_LENGTH = 1000;

/** The lines of a text, each cut to just over the limit, so that an endless one takes no memory. */
export async function* boundedLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split(/[\r\n]/).entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line += piece.slice(0, MAX_LINE_LENGTH + 1 - line.length);
    }
  }
  yield line;
}

/**
 * A stand-in for `crypto.getRandomValues`, from which the product takes every fresh seed and id.
 * It refers to nothing outside itself, so that its source can be run in a page.
 */
exports.seededValues = function seededValues(seed) {
  let state = seed;
  // SplitMix32, whose streams are unrelated even if their seeds are neighbours.
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return twice ^ (twice >>> 15);
  };
  return (array) => {
    for (let at = 0; at < array.length; at++) array[at] = next();
    return array;
  };
};

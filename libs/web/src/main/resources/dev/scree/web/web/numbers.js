/**
 * Three significant digits, keeping all whole digits; the same in every locale.
 * @param {number} value
 */
export function brief(value) {
  const size = Math.abs(value);
  if (size >= 1e3 && size < 1e7) return String(Math.round(value));
  const rounded = Number(value.toPrecision(3));
  return size !== 0 && (size < 1e-4 || size >= 1e7) ? rounded.toExponential() : String(rounded);
}

/**
 * @param {number | null} value
 * @param {string} unit
 */
export function quantity(value, unit) {
  return value === null ? "" : `${brief(value)} ${unit}`.trim();
}

/**
 * The largest of 1, 2 and 5 times a power of ten that does not exceed the value.
 * @param {number} value
 */
export function roundDown(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * (value >= 5 * power ? 5 : value >= 2 * power ? 2 : 1);
}

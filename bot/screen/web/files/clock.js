// The blind clock, read as the bot reads it. Times are in seconds.

/** Return the level in play at `now`, and the time left in it. Past the last there is no level. */
export function read(clock, now) {
  let index = clock.index;
  let left = clock.secondsLeft;
  if (clock.state === "running") left -= Math.max(0, now - clock.takenAt);
  while (left < 0.001) {
    index += 1;
    if (index >= clock.levels.length) return { index: clock.levels.length, left: 0 };
    left += clock.levels[index].seconds;
  }
  return { index, left, level: clock.levels[index] };
}

export function isBreak(level) {
  return level.big === 0;
}

/** Return the blinds of the next hand to be dealt. */
export function blindsFrom(clock, index) {
  const nearest = [...clock.levels.slice(index), ...[...clock.levels].reverse()];
  return nearest.find((level) => !isBreak(level));
}

/** Return the time until a later level starts. */
export function timeUntil(clock, reading, index) {
  const between = clock.levels.slice(reading.index + 1, index);
  return between.reduce((sum, level) => sum + level.seconds, reading.left);
}

export function written(time) {
  const seconds = Math.ceil(time);
  const two = (n) => String(n).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (seconds < 3600) return `${minutes}:${two(seconds % 60)}`;
  return `${Math.floor(minutes / 60)}:${two(minutes % 60)}:${two(seconds % 60)}`;
}

// Times the npm package for icm.py: a JSON job on standard input, a JSON answer on standard output.
const { calculateIcmEquity } = require("@tourneytek/tournament-math");

const { stacks, prizes, runs } = JSON.parse(require("fs").readFileSync(0, "utf8"));
let seconds = Infinity;
try {
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    calculateIcmEquity({ stacks, prizes });
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
  }
  console.log(JSON.stringify({ seconds }));
} catch (error) {
  if (error.name !== "IcmTooExpensiveError") throw error;
  console.log("null");
}

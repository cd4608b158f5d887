// Logistic regression by Newton's method. A row is { signals, isGenerated, weight }.

const STEPS = 12;
const RIDGE = 0.05;

/** Gauss-Jordan elimination. Each row ends with its right-hand side. */
function solve(rows) {
  rows.forEach((pivot, place) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[place] / pivot[place];
      for (let column = 0; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, place) => row.at(-1) / row[place]);
}

/** The weights of the named signals, and the bias. */
export function regress(rows, names) {
  const inputs = rows.map(({ signals }) => [1, ...names.map((name) => signals[name])]);
  const size = names.length + 1;
  let weights = Array(size).fill(0);
  for (let step = 0; step < STEPS; step++) {
    const system = weights.map((weight, i) => [...weights.map((_, j) => (i === j ? RIDGE : 0)), RIDGE * weight]);
    rows.forEach(({ isGenerated, weight }, row) => {
      const input = inputs[row];
      const chance = 1 / (1 + Math.exp(-input.reduce((sum, value, i) => sum + value * weights[i], 0)));
      for (let i = 0; i < size; i++) {
        system[i][size] += weight * (chance - Number(isGenerated)) * input[i];
        for (let j = 0; j < size; j++) system[i][j] += weight * chance * (1 - chance) * input[i] * input[j];
      }
    });
    const change = solve(system);
    weights = weights.map((weight, i) => weight - change[i]);
  }
  return { bias: weights[0], weights: Object.fromEntries(names.map((name, i) => [name, weights[i + 1]])) };
}

/** The floors of src/, lowest first. A folder imports only from floors below its own. */
const floors = [
  ["base"],
  ["board"],
  ["grid"],
  ["fill", "game", "solver"],
  ["formats", "generator", "picture", "review"],
  ["autoplay", "history"],
  ["training"],
  ["jobs"],
  ["session"],
  ["i18n"],
  ["app"],
  ["library", "node"],
  ["terminal", "web"],
  ["cli"],
];

const anyOf = (folders) => `^src/(${folders.join("|")})/`;

const floorRules = floors.flatMap((floor, height) =>
  floor.flatMap((folder) => {
    const outOfReach = floors
      .slice(height)
      .flat()
      .filter((other) => other !== folder);
    if (outOfReach.length === 0) return [];
    // Code on any floor throws errors, so their wording is open to all.
    const to = { path: anyOf(outOfReach), pathNot: "^src/i18n/errors/" };
    return { name: `${folder}-looks-down`, from: { path: anyOf([folder]) }, to };
  }),
);

module.exports = {
  forbidden: [
    ...floorRules,
    { name: "every-folder-has-a-floor", from: { path: "^src/.+/", pathNot: anyOf(floors.flat()) }, to: {} },
    {
      name: "error-wording-needs-only-base",
      from: { path: "^src/i18n/errors/" },
      to: { path: "^src/", pathNot: "^src/(base|i18n/errors)/|/grammar" },
    },
    { name: "no-cycles", from: {}, to: { circular: true } },
    {
      name: "solver-cannot-see-the-layout",
      from: { path: "^src/solver/" },
      to: { path: "^src/board/layout", reachable: true },
    },
    {
      name: "core-is-pure",
      from: { path: "^src/", pathNot: anyOf(["cli", "node", "terminal"]) },
      to: { dependencyTypes: ["core"] },
    },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};

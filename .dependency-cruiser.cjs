/** The floors of src/, lowest first. A folder imports only from floors below its own. */
const floors = [
  ["i18n"],
  ["base"],
  ["board"],
  ["grid"],
  ["fill", "game", "solver"],
  ["formats", "generator", "picture", "review"],
  ["fair"],
  ["autoplay", "history"],
  ["training"],
  ["jobs"],
  ["session"],
  ["wording"],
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
    const to = { path: anyOf(outOfReach) };
    return { name: `${folder}-looks-down`, from: { path: anyOf([folder]) }, to };
  }),
);

module.exports = {
  forbidden: [
    ...floorRules,
    { name: "every-folder-has-a-floor", from: { path: "^src/.+/", pathNot: anyOf(floors.flat()) }, to: {} },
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

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const GRADING = ["basics", "sandbox", "assignment", "coach", "grader"];

/** The packages that each folder may import. docs/architecture.md draws this. */
const IMPORT_DIRECTION = {
  "packages/core": [],
  "packages/design-*": ["core"],
  "packages/compare": ["basics", "core", "design-[^/]+", "ui"],
  "packages/basics": [],
  "packages/sandbox": ["basics"],
  "packages/assignment": ["basics", "sandbox"],
  "packages/coach": ["basics", "sandbox", "assignment"],
  "packages/grader": ["basics", "sandbox", "assignment", "coach"],
  "packages/authoring": GRADING,
  "packages/ui": ["basics", "assignment"],
  "packages/student": [...GRADING, "authoring", "ui", "core", "compare"],
  "packages/classroom": [...GRADING, "authoring", "ui"],
  "packages/desk": [...GRADING, "ui", "classroom"],
  "packages/cli": [...GRADING, "authoring", "core", "compare", "student", "classroom", "desk"],
  "packages/testing": ["basics", "core"],
  "assignments/*/tests": ["core", "grader/checks", "authoring/vitest"],
  "assignments/*/starter": [],
  "solutions/*/{src,others}": [],
};

/** A package's tests, and their helpers, may also import the helpers that all packages share. */
function importRules([folder, allowed]) {
  const tests = [`${folder}/**/*.test.ts`, `${folder}/src/testing.ts`, `${folder}/src/testing/**`];
  return [
    importRule(folder, [`${folder}/**`], allowed),
    importRule(folder, tests, [...allowed, "testing"]),
  ];
}

function importRule(folder, files, allowed) {
  const patterns = [
    {
      regex: `^@bingo-kit/(?!(${allowed.join("|")})(/|$))`,
      message: `${folder} may import only these packages: ${allowed.join(", ") || "none"}.`,
    },
    {
      regex: "^(\\.\\./)+(packages|assignments|solutions|[^/]+/src)(/|$)",
      message: "Import a package by its name. Assignments and solutions are loaded by path.",
    },
  ];
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  globalIgnores(["**/dist", "demo", "sample-class", "solutions/lab"]),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: "./tsconfig.json" } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["**/*.test.ts", "**/*.js"],
    extends: [typescript.configs.disableTypeChecked],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    // The fields assignment asks for a class of statics, as a first Java program has.
    files: ["{assignments,solutions}/**/fields/**"],
    rules: { "@typescript-eslint/no-extraneous-class": "off" },
  },
  {
    // A stub cannot use its parameters yet.
    files: ["**/starter/**"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  Object.entries(IMPORT_DIRECTION).flatMap(importRules),
  {
    // The lab's starter has several src folders, which import each other.
    files: ["assignments/lab/starter/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["@bingo-kit/*"] }] },
  },
  {
    // These run in a browser too.
    files: [
      "packages/{sandbox,coach,grader,ui}/src/**",
      "packages/student/src/{page,storage,lab/page,lab/worker}/**",
      "packages/desk/src/page/**",
      "packages/classroom/src/course/page/**",
      "packages/compare/src/game/**",
      "packages/{classroom/src/pages,compare/src/page}/{browser,student-*,live-game,state-views}.tsx",
    ],
    ignores: [
      "**/*.test.ts",
      "**/host/node.ts",
      "**/build-library.ts",
      "packages/student/src/page/{handout-page,markdown}.ts",
      "packages/grader/src/node/**",
      "**/guest/**",
    ],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: {
      // The oldest browsers are in package.json.
      "compat/compat": "error",
      "no-restricted-globals": ["error", "process", "Buffer"],
      "@typescript-eslint/no-restricted-imports": [
        "error",
        { patterns: ["node:*", "@bingo-kit/*/node"] },
      ],
    },
  },
);

export { compareDesigns } from "./comparison.ts";
export { comparisonPage } from "./page/page.tsx";
export { formatComparison } from "./table.ts";

export { handoutPage, pageSecrecyClaim } from "./handout-page.ts";

export { handoutPage, pageSecrecyClaim } from "./handout-page.tsx";

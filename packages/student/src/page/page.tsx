// The page's entry point.
import { Header } from "./header.tsx";
import { start } from "./start.tsx";
import { askToOpen } from "./transfers.tsx";
import { makeQuestionsAfterEachCheck } from "./state/practising.ts";
import { Workbench } from "./workbench.tsx";

makeQuestionsAfterEachCheck();
void start(
  <>
    <Header openZips={([zip]) => askToOpen(zip)} />
    <Workbench />
  </>,
);

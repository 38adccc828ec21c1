// The page's entry point.
import { Header } from "./header.tsx";
import { start } from "./start.tsx";
import { askToOpen } from "./transfers.tsx";
import { Workbench } from "./workbench.tsx";

void start(
  <>
    <Header openZips={([zip]) => askToOpen(zip)} />
    <Workbench />
  </>,
);

import { addPhrases } from "../languages/index.ts";
import { french } from "./catalogue.ts";

addPhrases({ ...french });

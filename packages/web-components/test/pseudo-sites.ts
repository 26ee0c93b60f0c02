// The pseudo-language, with the books of the gallery and the server's pages.

import { galleryFrench } from "../gallery/french.ts";
import { pagesFrench } from "../pages/french.ts";
import { addPseudoPhrases } from "./pseudo-script.ts";

addPseudoPhrases({ ...galleryFrench, ...pagesFrench });

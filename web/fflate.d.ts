// tools/web.sh puts this much of the library into the site, as fflate.js.
export { zipSync } from "fflate";

// tools/web.sh puts this much of the library into the site, as fflate.js.
export { gunzipSync, gzipSync, strFromU8, strToU8, zipSync } from "fflate";

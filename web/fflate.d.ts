// tools/web.sh puts this library into the site, as fflate.js.
export * from "fflate";

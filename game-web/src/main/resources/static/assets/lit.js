// The one place that knows where the server keeps lit-html.
export { html, nothing, render, svg } from "../webjars/lit-html/3.3.1/lit-html.js";
export { classMap } from "../webjars/lit-html/3.3.1/directives/class-map.js";
export { guard } from "../webjars/lit-html/3.3.1/directives/guard.js";
export { keyed } from "../webjars/lit-html/3.3.1/directives/keyed.js";
export { live } from "../webjars/lit-html/3.3.1/directives/live.js";

/** @type {(settings: object) => unknown} */
const showSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

showSwaggerUi({
  url: new URL("../v3/api-docs", import.meta.url).pathname,
  dom_id: "#reference",
  deepLinking: true,
  // The default would send the document's address to a validator on another host.
  validatorUrl: null,
});

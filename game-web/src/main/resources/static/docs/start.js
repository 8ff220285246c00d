/** @type {(settings: object) => unknown} */
const showSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

showSwaggerUi({
  url: "/v3/api-docs",
  dom_id: "#reference",
  deepLinking: true,
  // The default would send the document's address to a validator on another host.
  validatorUrl: null,
});

export const byId = (id) => document.getElementById(id);

/** Strings among the children become text nodes, so nothing that a user wrote is ever markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

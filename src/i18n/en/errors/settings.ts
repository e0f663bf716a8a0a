/** What can be wrong with the settings file. */
export const settings = {
  notJson: (line?: number) => `${line ? `line ${line}` : "it"} is not JSON. Check the commas and quotes.`,
  notAnObject: 'it must hold one object, such as {"theme": "light"}.',
  newer: "it was written by a newer Saper. Update Saper to use all of it.",
  version: '"version" must be 1.',
  noSuchSetting: (name: string, names: string) => `there is no setting ${name}. Choose from ${names}.`,
  value: (name: string, value: string, expected: string) =>
    `"${name}" cannot be ${value}. It takes, for example: ${expected}.`,
  noSuchAction: (name: string, names: string) => `"keys" has no action ${name}. Choose from ${names}.`,
  noSuchKey: (action: string, key: string) =>
    `"${action}" cannot have the key ${key}. Give a character, or a name such as "space" or "ctrl+f".`,
  keyTwice: (key: string, first: string, second: string) =>
    `the key ${key} is given to both "${first}" and "${second}". Take it from one.`,
  keyless: (action: string) => `"${action}" has lost its key to another action. Give it one, or [] for none.`,
};

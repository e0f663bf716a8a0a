import { render } from "preact";

render(<h1>Saper</h1>, document.body);

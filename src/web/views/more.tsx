import { addressOf } from "../../app/screens.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { PageProps } from "../app.js";
import "../styles/more.css";
import { Icon } from "./icons.js";

const ENTRIES = [
  { name: "analysis", icon: "scan" },
  { name: "statistics", icon: "chart" },
  { name: "settings", icon: "sliders" },
  { name: "help", icon: "help" },
] as const;

/** The pages that have no tab of their own. */
export function MorePage({ app: { say } }: PageProps<"menu">) {
  return (
    <ul class="card more-pages">
      {ENTRIES.map(({ name, icon }) => (
        <li key={name}>
          <a href={addressOf({ name })} aria-label={say.play.menu[name]} aria-describedby={`about-${name}`}>
            <Icon name={icon} />
            <span>
              <b>{say.play.menu[name]}</b>
              <span class="aside" id={`about-${name}`}>
                {cataloguesOf(say).pages.aboutPages[name]}
              </span>
            </span>
            <Icon name="right" />
          </a>
        </li>
      ))}
    </ul>
  );
}

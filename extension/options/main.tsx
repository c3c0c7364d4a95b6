import { render } from "preact";
import { language, t } from "../ui/i18n.ts";
import { OptionsPage } from "./page.tsx";
import "./main.css";

document.documentElement.lang = language;
document.title = `${t("options_title")} – Headrow`;
render(<OptionsPage />, document.body);

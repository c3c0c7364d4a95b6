/** Chromium's service worker. It holds no state, so the browser may stop it at any time. */

import { offerMenus } from "./menus.ts";
import { takeOrders } from "./orders.ts";

offerMenus();
takeOrders();

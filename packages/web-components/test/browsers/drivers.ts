import { Browser, Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath } from "../../scripts/on-path.ts";

/** Each program is named by its path, or Selenium would try to download it. */
export async function startFirefox() {
  const options = new firefox.Options();
  options.setBinary(find("firefox-esr", "firefox"));
  options.addArguments("--headless");
  // The pages are on loopback, and Firefox has no other business.
  options.setPreference("network.dns.disabled", true);
  const driver = await new Builder()
    .forBrowser(Browser.FIREFOX)
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(find("geckodriver")))
    .build();
  return { driver, stop: () => driver.quit() };
}

/** WebKitGTK has no headless mode, so it needs a display, such as `xvfb-run` gives. */
export async function startWebKit() {
  const port = await findFreePort("127.0.0.1");
  const args = [`--port=${port}`, "--host=127.0.0.1"];
  const service = new DriverService(find("WebKitWebDriver"), { loopback: true, port, args });
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}

function find(...names: string[]): string {
  const path = names.map(onPath).find(Boolean);
  if (!path) throw new Error(`There is no ${names.join(" or ")} on the PATH. See docs/contributing.md.`);
  return path;
}

"""A person at WebKitGTK, which has Safari's engine, on a display of its own."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

PATIENCE_SECONDS = 30
IS_IDLE = """return document.readyState === "complete"
  && !document.querySelector(".pending, .ghost, .htmx-request:not(#poll)")"""


def find_webkit():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


@contextmanager
def running_webkit(driver_path, home):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            number = display.stdout.readline().strip()
            own = {"DISPLAY": f":{number}", "HOME": str(home), "PATH": os.environ["PATH"]}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(find_webkit())
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, Service(driver_path, env=own)) as driver:
                driver.set_window_size(1200, 1000)
                yield driver
        finally:
            display.terminate()


class WebKitPlayer:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        ignored = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, ignored)
        return wait.until(lambda _driver: condition())

    def settle(self):
        self.until(lambda: self.driver.execute_script(IS_IDLE))

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def button(self, name):
        path = f"//button[normalize-space()='{name}' or starts-with(@aria-label, '{name},')]"
        return self.until(lambda: self.driver.find_element("xpath", path))

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def hand(self):
        return webdriver.ActionChains(self.driver)

    @property
    def headline(self):
        return self.driver.execute_script("return document.querySelector('h1')?.textContent.trim()")

    def expect_headline(self, *texts):
        self.until(lambda: self.headline in texts)
        self.settle()

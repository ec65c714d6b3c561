"""Check the page's names against the Python, without building the site."""

from tools.site import names, page

if __name__ == "__main__":
    names.check(page.body())
    print("Every action, field and scene is known.")

"""Sphinx's settings for the book."""

project = html_title = "Linear classifiers"
extensions = ["myst_parser"]

# Markdown as Jupyter reads it.
myst_enable_extensions = ["amsmath", "dollarmath", "html_image", "strikethrough"]
myst_dmath_double_inline = True
myst_heading_anchors = 6
myst_heading_slug_func = "autograder.authoring.site.markdown.anchor"
suppress_warnings = ["myst.header", "myst.strikethrough"]
highlight_language = "none"
smartquotes = False

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["book.css"]
html_js_files = [("practice.js", {"defer": "defer"})]
html_copy_source = html_show_copyright = html_use_index = False

# The copy in the site. Its menu is off, because some of its choices load from other hosts.
mathjax_path = "mathjax/tex-chtml-full.js"
mathjax3_config = {"options": {"enableMenu": False}}

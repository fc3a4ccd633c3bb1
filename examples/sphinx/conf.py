project: str = "Example"
html_theme: str = "sphinx_rtd_theme"

# Copy inclmap's pictures into the site, and nothing else from their folder.
html_extra_path: list[str] = ["graphs"]
exclude_patterns: list[str] = ["html", "**/.inclmap", "**/*.html"]

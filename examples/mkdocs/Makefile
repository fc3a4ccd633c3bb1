# `make` writes html/. The sources, where a click on a box leads, and the kind of graph:
SOURCES = ../doxygen/src
LINK = https://example.org/src/{path}
VIEW = --view overview

# The page is api/index.html, so its pictures go to docs/api, from where MkDocs copies them.
.PHONY: html
html:
	inclmap build $(SOURCES) --base $(SOURCES) --root main.c $(VIEW) \
		--map-style html --url-template '$(LINK)' -T html,png -o docs/api
	mkdocs build -q --strict

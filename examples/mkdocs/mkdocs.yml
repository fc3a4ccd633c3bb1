site_name: Example
site_dir: html
theme:
  name: material
  font: false
markdown_extensions:
  - pymdownx.snippets:
      check_paths: true

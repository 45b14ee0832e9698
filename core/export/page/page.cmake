# Builds the parts of the `html` format's page into the exporter.
set(page_options --minify --target=es2020,safari15 --legal-comments=none)
flipbook_bundle(page_script ENTRY runtimes/web/page/main.ts SOURCES runtimes/web/page runtimes/web/src
                OPTIONS --format=iife ${page_options})
flipbook_bundle(page_style ENTRY runtimes/web/page/style/page.css SOURCES runtimes/web/page/style OPTIONS ${page_options})
flipbook_embed(flipbook_export pageFiles FILES page.html=runtimes/web/page/page.html page.js=${page_script}
                                               page.css=${page_style})

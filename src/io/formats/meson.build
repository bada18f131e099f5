format_sources = files('csv.c', 'drawing.c', 'html.c', 'pdf.c', 'png.c', 'registry.c', 'svg.c', 'svg_text.c')

/* The scene in an SVG or a PDF file. */
#include "fuzz/target.h"
#include "io/formats/registry.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const StnFormat *format = stn_format_of_contents((const char *)data, size);
    if (format && format->vector)
        stn_fuzz_read_figure(data, size);
    return 0;
}

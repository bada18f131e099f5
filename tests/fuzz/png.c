/* The scene in a PNG file. */
#include "fuzz/target.h"
#include "io/formats/registry.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (stn_format_of_contents((const char *)data, size) == &stn_png_format)
        stn_fuzz_read_figure(data, size);
    return 0;
}

/* For modules with an allocator, which would otherwise import this from the host. */
#include <stddef.h>

void emscripten_notify_memory_growth(size_t memory) { (void)memory; }
